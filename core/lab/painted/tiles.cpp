#include "lab/painted/tiles.hpp"

#include "lab/picture.hpp"

namespace chipboard::lab {
namespace {

std::string_view nameOf(Tile tile) {
  constexpr std::array<std::string_view, 5> names{"", "Block", "Goal", "Alice's goal", "Bob's goal"};
  return names[static_cast<size_t>(tile)];
}

Role goalRole(Tile tile) {
  return tile == Tile::goal ? Role::reachInk : inkOf(tile == Tile::aliceGoal ? Player::alice : Player::bob);
}

Symbol symbolOfTile(Tile tile) { return {{" #*+x"[static_cast<size_t>(tile)]}, std::string(nameOf(tile))}; }

}  // namespace

Role roleOf(Tile tile) { return tile == Tile::block ? Role::muted : Role::reach; }

void paintGoals(Scene& scene, const Camera& camera, const TileOfCell& tileOf, bool addsToLegend) {
  const double radius = std::min(camera.cellSide() * 0.36, 34.0);
  for (const Cell cell : cellsOf(camera.visible())) {
    const Tile tile = tileOf(cell).value_or(Tile::empty);
    if (tile < Tile::goal) continue;
    if (camera.cellSide() < smallestMarkedCell) {
      if (addsToLegend) scene.addToLegend({"Goal", LegendItem::Sample::tile, roleOf(tile)});
      return;
    }
    scene.disc(camera.centerOf(cell), radius, Role::page);
    scene.ring(camera.centerOf(cell), radius, goalRole(tile), std::clamp(radius / 6, 1.5, 4.0));
    scene.disc(camera.centerOf(cell), radius * 0.4, goalRole(tile));
    if (addsToLegend) {
      scene.addToLegend({std::string(nameOf(tile)), LegendItem::Sample::ring, goalRole(tile)});
    }
  }
}

void writeBlocks(Diagram& diagram, TileOfCell tileOf) {
  diagram.fill([tileOf = std::move(tileOf)](Cell cell) -> std::optional<Symbol> {
    const std::optional<Tile> tile = tileOf(cell);
    if (!tile) return Symbol{" "};
    return tile == Tile::block ? std::optional(symbolOfTile(*tile)) : std::nullopt;
  });
}

void writeGoals(Diagram& diagram, TileOfCell tileOf) {
  diagram.fill([tileOf = std::move(tileOf)](Cell cell) {
    const Tile tile = tileOf(cell).value_or(Tile::empty);
    return tile >= Tile::goal ? std::optional(symbolOfTile(tile)) : std::nullopt;
  });
}

}  // namespace chipboard::lab
