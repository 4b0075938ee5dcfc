#include "app/navigation.hpp"

#include "draw/marks.hpp"
#include "draw/rulers.hpp"

namespace chipboard {

Camera openingCamera(const Document& document, Box bounds) {
  const Grid grid = document.grid();
  Camera camera(grid, {bounds.left + rowRulerWidth(grid), bounds.top + columnRulerHeight, bounds.right - 12,
                       bounds.bottom - legendHeight});
  if (document.view) {
    camera.show(*document.view);
  } else if (document.mode == Mode::pairs) {
    camera.fitBoard();
  } else {
    camera.open(focusOf(document));
  }
  return camera;
}

std::vector<Landmark> landmarksOf(const Document& document) {
  if (document.mode == Mode::pairs) return {{"Pair", document.game->pairs->cellOfStart(document)}};
  const Case numbers = document.state().numbers;
  std::vector<Landmark> landmarks;
  for (const Piece& piece : document.game->panel.pieces) {
    landmarks.push_back({piece.name, piece.cellIn(numbers)});
  }
  return landmarks;
}

Block focusOf(const Document& document) {
  const std::vector<Landmark> landmarks = landmarksOf(document);
  Cell first = landmarks.front().cell;
  Cell last = first;
  for (const auto& [name, cell] : landmarks) {
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  return blockAround(first, last);
}

Box gripOf(const Document& document, const Camera& camera, size_t piece) {
  const Cell cell = document.game->panel.pieces[piece].cellIn(document.state().numbers);
  if (const auto grip = document.game->picture.grip) return grip(camera, piece, cell);
  return camera.boxOf(cell).atLeast(2 * chipRadius(camera), 2 * chipRadius(camera));
}

std::vector<EdgeMarker> edgeMarkers(const Document& document, const Camera& camera) {
  constexpr double spacing = 2 * edgeMarkerRadius + 6;
  const Box edge = camera.area().grown(-2 * edgeMarkerRadius);
  std::vector<EdgeMarker> markers;
  for (const Landmark& landmark : landmarksOf(document)) {
    const Point target = camera.centerOf(landmark.cell);
    if (camera.area().grown(1).contains(target)) continue;
    Point center = edge.nearest(target);
    const Point direction = (target - center) * (1 / length(target - center));
    // Markers for one direction line up along the edge instead of covering each other.
    const bool isAtSide = center.x == edge.left || center.x == edge.right;
    const Point aside = isAtSide ? Point{0, center.y > edge.center().y ? -spacing : spacing}
                                 : Point{center.x > edge.center().x ? -spacing : spacing, 0};
    while (std::ranges::any_of(
        markers, [&](const EdgeMarker& other) { return length(other.center - center) < spacing - 1; })) {
      center = center + aside;
    }
    markers.push_back({landmark, center, direction});
  }
  return markers;
}

Point Minimap::placeOf(Cell cell) const {
  const auto share = [](int64_t index, int64_t size) {
    return (static_cast<double>(index) - 0.5) / static_cast<double>(size);
  };
  return {box.left + share(cell.column, board.columns) * box.width(),
          box.top + share(cell.row, board.rows) * box.height()};
}

Cell Minimap::cellAt(Point point) const {
  const auto index = [](double share, int64_t size) {
    return Interval{1, size}.nearest(static_cast<int64_t>(share * static_cast<double>(size)) + 1);
  };
  return {index((point.y - box.top) / box.height(), board.rows),
          index((point.x - box.left) / box.width(), board.columns)};
}

std::optional<Minimap> minimapOf(const Camera& camera) {
  if (camera.showsWholeBoard()) return std::nullopt;
  const Box area = camera.area();
  const Board board = camera.grid().board;
  const double side = std::clamp(std::min(area.width(), area.height()) / 5, 44.0, 120.0);
  const double aspect =
      std::clamp(static_cast<double>(board.columns) / static_cast<double>(board.rows), 0.5, 1.6);
  const Point size = camera.grid().isStrip
                         ? Point{side * 1.6, 14}
                         : Point{side * std::min(aspect, 1.0), side / std::max(aspect, 1.0)};

  // It takes the bottom right corner, unless the board's own corner is in view there.
  const bool isCornerInView = camera.shows({board.rows, board.columns}) && !camera.grid().isStrip;
  const double left = isCornerInView ? area.left + 8 : area.right - 8 - size.x;
  return Minimap{{left, area.bottom - 8 - size.y, left + size.x, area.bottom - 8}, board};
}

}  // namespace chipboard
