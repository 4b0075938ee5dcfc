// The whole board in small, below the view, stretched to a handy shape.
#pragma once

#include <optional>
#include <span>

#include "draw/camera.hpp"
#include "draw/scene.hpp"

namespace chipboard {

struct Minimap {
  Box box;
  Grid grid;

  Point placeOf(Cell cell) const;
  Cell cellAt(Point point) const;
};

struct MinimapChip {
  Cell cell;
  std::optional<Player> owner;
};

void paintMinimap(Scene& scene, const Camera& camera, const Minimap& map, std::span<const MinimapChip> chips);

}  // namespace chipboard
