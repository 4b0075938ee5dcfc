#include "lab/painted/atlas.hpp"

#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "lab/painted/tiles.hpp"
#include "lab/picture.hpp"

namespace chipboard::lab {
namespace {

using AtlasContext = ContextWith<Setup>;

// A gutter has none, and neither has the miniature of a cell on which Alice cannot start.
TileOfCell miniatureTiles(const Rules& rules) {
  return [&rules](Cell cell) -> std::optional<Tile> {
    const auto [alice, bob, toMove] = Atlas{rules.board}.positionAt(cell, Player::alice);
    if (!canStartOn(rules.tiles.at(alice), Player::alice) || !rules.board.contains(bob)) return std::nullopt;
    return rules.tiles.at(bob);
  };
}

Cell presentPair(const Setup& setup) { return Atlas{setup.rules.board}.cellOf(setup.start.a, setup.start.b); }

void paintMiniatures(Scene& scene, const AtlasContext& context) {
  paintCells(scene, context.camera, [tileOf = miniatureTiles(context.state.rules)](Cell cell) {
    return tileOf(cell).transform([](Tile tile) { return tile == Tile::empty ? Role::cell : roleOf(tile); });
  });
}

void writeMiniatures(Diagram& diagram, const AtlasContext& context) {
  writeBlocks(diagram, miniatureTiles(context.state.rules));
}

// The caption needs all of the legend's room.
void paintAtlasMarks(Scene& scene, const AtlasContext& context) {
  const Rules& rules = context.state.rules;
  const Camera& camera = context.camera;
  if (!rules.tiles.isEmpty()) paintGoals(scene, camera, miniatureTiles(rules), false);
  const double radius = std::clamp(camera.cellSide() * 0.42, 1.5, 30.0);
  for (const Cell alice : startingCells(rules, Player::alice)) {
    paintChip(scene, camera.centerOf(Atlas{rules.board}.cellOf(alice, alice)), radius,
              radius >= 6 ? std::optional(Player::alice) : std::nullopt, radius >= 9 ? "A" : "");
  }
  scene.addCaption("Each small board fixes Alice's start, and varies Bob's.");
  if (context.showsPieces) paintPresentPair(scene, camera, presentPair(context.state));
}

void writeAtlasMarks(Diagram& diagram, const AtlasContext& context) {
  writeGoals(diagram, miniatureTiles(context.state.rules));
  diagram.put(presentPair(context.state), {"O", "this position"});
}

}  // namespace

chipboard::Grid Atlas::grid(int64_t origin) const {
  return {.board = {board.rows * miniature().rows - 1, board.columns * miniature().columns - 1},
          .miniature = miniature(),
          .opensWhole = true,
          .firstNumbers = {origin, origin}};
}

Cell Atlas::cellOf(Cell alice, Cell bob) const {
  return {(alice.row - 1) * miniature().rows + bob.row,
          (alice.column - 1) * miniature().columns + bob.column};
}

Position Atlas::positionAt(Cell cell, Player toMove) const {
  const auto [rows, columns] = miniature();
  return {{cell.row / rows + 1, cell.column / columns + 1}, {cell.row % rows, cell.column % columns}, toMove};
}

Picture atlasPicture(const AtlasContext& context) {
  return {context.painter(paintMiniatures, writeMiniatures),
          context.painter(paintAtlasMarks, writeAtlasMarks)};
}

}  // namespace chipboard::lab
