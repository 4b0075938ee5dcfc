#include "draw/minimap.hpp"

#include "draw/marks.hpp"

namespace chipboard {

Point Minimap::placeOf(Cell cell) const {
  const auto share = [](int64_t index, int64_t size) {
    return (static_cast<double>(index) - 0.5) / static_cast<double>(size);
  };
  const Cell place = grid.placeOf(cell);
  return {box.left + share(place.column, grid.places().columns) * box.width(),
          box.top + share(place.row, grid.places().rows) * box.height()};
}

Cell Minimap::cellAt(Point point) const {
  const auto index = [](double share, int64_t size) {
    return Interval{1, size}.nearest(static_cast<int64_t>(share * static_cast<double>(size)) + 1);
  };
  return grid.cellOn({index((point.y - box.top) / box.height(), grid.places().rows),
                      index((point.x - box.left) / box.width(), grid.places().columns)});
}

void paintMinimap(Scene& scene, const Camera& camera, const Minimap& map,
                  std::span<const MinimapChip> chips) {
  const auto [rows, columns] = camera.visiblePlaces();
  const Point first = map.placeOf(map.grid.cellOn({rows.first, columns.first}));
  const Point last = map.placeOf(map.grid.cellOn({rows.last, columns.last}));
  const Box seen = Box{first.x, first.y, last.x, last.y}.atLeast(8, 8);
  scene.fill(map.box, Role::cell, 3);
  scene.fill(overlap(seen, map.box), Role::cellShaded);
  for (const auto& [cell, owner] : chips) {
    paintChip(scene, map.box.grown(-3).nearest(map.placeOf(cell)), 3.5, owner, "");
  }
  scene.outline(overlap(seen, map.box.grown(1)), Role::muted, 1, 1);
}

}  // namespace chipboard
