#include "draw/regions.hpp"

#include "draw/legend.hpp"

namespace chipboard {
namespace {

constexpr double narrowestSpan = 3;
constexpr double smallestLinedCell = 8;
constexpr double smallestRoundedCell = 26;

class RegionPainter {
 public:
  RegionPainter(Scene& scene, const Camera& camera, Outcome rest)
      : scene_(scene), camera_(camera), rest_(rest) {}

  void tiles(int64_t row, const WinningSpan& span) {
    const Interval columns = camera_.visible().columns;
    const Box box = camera_.boxOf(Cell{row, 1});
    if (span.isLeftOut) return strip(span, box.top, box.bottom);
    for (int64_t column = columns.first; column <= columns.last; ++column) {
      const Outcome outcome = span.columns.contains(column) ? span.outcome : rest_;
      if (outcome != Outcome::draw) paintTile(scene_, camera_, {row, column}, fillOf(outcome));
    }
    note(span);
  }

  void strip(const WinningSpan& span, double top, double bottom) {
    const Box board = camera_.boardBox();
    if (span.isLeftOut) return scene_.fill({board.left, top, board.right, bottom}, Role::page);
    if (!span.columns.empty()) scene_.fill(boxOf(span.columns, top, bottom), fillOf(span.outcome));
    note(span);
  }

  void addToLegend() const {
    for (const Outcome outcome : {Outcome::alice, Outcome::bob, Outcome::draw}) {
      if (isInView_[static_cast<size_t>(outcome)]) scene_.addToLegend(legendItem(outcome));
    }
  }

 private:
  Box boxOf(Interval columns, double top, double bottom) const {
    const Box cells = camera_.boxOf(Block{{1, 1}, columns}).atLeast(narrowestSpan, 0);
    return {cells.left, top, cells.right, bottom};
  }

  void note(const WinningSpan& span) {
    if (!intersection(span.columns, columnsInView_).empty()) {
      isInView_[static_cast<size_t>(span.outcome)] = true;
    }
    if (!span.columns.contains(columnsInView_)) isInView_[static_cast<size_t>(rest_)] = true;
  }

  Scene& scene_;
  const Camera& camera_;
  Outcome rest_;
  Interval columnsInView_ = camera_.visible().columns;
  std::array<bool, 3> isInView_{};  // by outcome
};

// The stripes are fixed to the screen, so panning and zooming cannot make them flicker.
WinningSpan spanOfLine(const Camera& camera, const SpanOfRows& spanOf, int y) {
  const Interval rows{camera.nearestCell({0, static_cast<double>(y)}).row,
                      camera.nearestCell({0, y + 1.0}).row};
  return spanOf(rows, y / stripeHeight % 2 != 0 ? Stripe::odd : Stripe::even);
}

void paintBands(RegionPainter& painter, const Camera& camera, const SpanOfRows& spanOf) {
  const Box shown = overlap(camera.area(), camera.boardBox());
  const auto bottom = static_cast<int>(std::lround(shown.bottom));
  auto start = static_cast<int>(std::lround(shown.top));
  WinningSpan current = spanOfLine(camera, spanOf, start);
  for (int y = start + 1; y < bottom; ++y) {
    const WinningSpan span = spanOfLine(camera, spanOf, y);
    if (span == current) continue;
    painter.strip(current, start, y);
    current = span;
    start = y;
  }
  painter.strip(current, start, bottom);
}

double halfGridLine(const Camera& camera) { return camera.cellSide() >= smallestRoundedCell ? 1 : 0.5; }

void paintLines(Scene& scene, const Camera& camera, Role role, double half) {
  const auto [rows, columns] = camera.visiblePlaces();
  const Box board = camera.boardBox();
  for (int64_t row = rows.first; camera.cellSize().y >= smallestLinedCell && row < rows.last; ++row) {
    const double y = camera.boxOfPlaces(blockOf({row, 1})).bottom;
    scene.fill({board.left, y - half, board.right, y + half}, role);
  }
  for (int64_t column = columns.first; camera.cellSize().x >= smallestLinedCell && column < columns.last;
       ++column) {
    const double x = camera.boxOfPlaces(blockOf({1, column})).right;
    scene.fill({x - half, board.top, x + half, board.bottom}, role);
  }
}

// The last row of a wrapped heap may be short.
void clearPastTheEnd(Scene& scene, const Camera& camera) {
  const Box last = camera.boxOf(Cell{camera.grid().board.rows, camera.grid().board.columns});
  const Box rest{last.right + 0.5, last.top + 0.5, camera.boardBox().right + 1, last.bottom + 1};
  if (rest.width() > 1) scene.fill(rest, Role::page);
}

}  // namespace

bool hitsWidened(const Camera& camera, Block cells, Point point) {
  constexpr double target = narrowestSpan + 4;
  return camera.boxOf(cells).atLeast(target, target).contains(point);
}

std::optional<Cell> hitRegions(const Camera& camera, const SpanOfRows& spanOf, Point point) {
  if (camera.cellSize().x >= narrowestSpan && camera.cellSize().y >= thinnestRow) return std::nullopt;
  const Cell under = camera.nearestCell(point);
  const WinningSpan drawn = camera.cellSize().y >= thinnestRow
                                ? spanOf({under.row, under.row}, Stripe::none)
                                : spanOfLine(camera, spanOf, static_cast<int>(point.y));
  if (drawn.columns.empty() || !hitsWidened(camera, {{under.row, under.row}, drawn.columns}, point)) {
    return std::nullopt;
  }
  for (const int64_t row : {under.row, under.row - 1, under.row + 1}) {
    const WinningSpan own =
        camera.grid().board.contains({row, 1}) ? spanOf({row, row}, Stripe::none) : WinningSpan();
    if (own.outcome == drawn.outcome && !own.columns.empty()) {
      return Cell{row, own.columns.nearest(under.column)};
    }
  }
  return std::nullopt;
}

void paintGridLines(Scene& scene, const Camera& camera) {
  paintLines(scene, camera, Role::page, halfGridLine(camera));
}

void paintTile(Scene& scene, const Camera& camera, Cell cell, Role role) {
  const Box box = camera.boxOf(cell);
  if (camera.cellSide() < smallestLinedCell) {
    return scene.fill(box.atLeast(narrowestSpan, narrowestSpan), role);
  }
  scene.fill(box.grown(-halfGridLine(camera)), role, camera.cellSide() >= smallestRoundedCell ? 4 : 0);
}

void paintPlainBoard(Scene& scene, const Camera& camera) {
  if (camera.cellSide() < smallestRoundedCell) {
    scene.fill(camera.boardBox(), Role::cell);
    paintGridLines(scene, camera);
    return clearPastTheEnd(scene, camera);
  }
  for (const Cell cell : cellsOf(camera.visible())) paintTile(scene, camera, cell, Role::cell);
}

void paintBlankBoard(Scene& scene, const Camera& camera) {
  scene.fill(camera.boardBox().grown(0.5), Role::drawMark);
  scene.fill(camera.boardBox().grown(-0.5), Role::surface);
  paintLines(scene, camera, Role::drawMark, 0.5);
  clearPastTheEnd(scene, camera);
}

void paintRun(Scene& scene, const Camera& camera, Block cells, Role role) {
  if (camera.cellSide() < smallestLinedCell) {
    return scene.fill(camera.boxOf(cells).atLeast(narrowestSpan, narrowestSpan), role);
  }
  const Block seen = camera.visible();
  for (const Cell cell :
       cellsOf(Block{intersection(cells.rows, seen.rows), intersection(cells.columns, seen.columns)})) {
    paintTile(scene, camera, cell, role);
  }
}

void paintPresentPair(Scene& scene, const Camera& camera, Cell cell) {
  const double radius = std::clamp(camera.cellSide() * 0.4, 5.0, 30.0);
  scene.ring(camera.centerOf(cell), radius, Role::page, 4);
  scene.ring(camera.centerOf(cell), radius, Role::ink, 2);
  if (camera.shows(cell)) scene.addToLegend({"This position", LegendItem::Sample::ring, Role::ink});
}

void paintRegions(Scene& scene, const Camera& camera, const SpanOfRows& spanOf, Outcome rest) {
  RegionPainter painter(scene, camera, rest);
  const Interval rows = camera.visible().rows;
  if (camera.cellSide() >= smallestRoundedCell) {
    for (int64_t row = rows.first; row <= rows.last; ++row) {
      painter.tiles(row, spanOf({row, row}, Stripe::none));
    }
    return painter.addToLegend();
  }
  if (rest != Outcome::draw) scene.fill(camera.boardBox(), fillOf(rest));
  if (camera.cellSize().y < thinnestRow) {
    paintBands(painter, camera, spanOf);
  } else {
    for (int64_t row = rows.first; row <= rows.last; ++row) {
      const Box box = camera.boxOf(Cell{row, 1});
      painter.strip(spanOf({row, row}, Stripe::none), box.top, box.bottom);
    }
  }
  paintGridLines(scene, camera);
  painter.addToLegend();
}

}  // namespace chipboard
