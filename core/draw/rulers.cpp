#include "draw/rulers.hpp"

#include "text/format.hpp"

namespace chipboard {
namespace {

// The smallest of 1, 2, 5, 10, 20, ... that is at least this many cells.
int64_t tickStep(double cells) {
  for (int64_t power = 1;; power *= 10) {
    for (const int64_t factor : {1, 2, 5}) {
      if (static_cast<double>(factor * power) >= cells) return factor * power;
    }
  }
}

struct Ticks {
  std::vector<int64_t> numbers;
  bool needLines = false;  // since not every cell has a number
};

// The first cell has the number `first`. One number stands for several cells only in an atlas.
Ticks chooseTicks(Interval cells, int64_t cellsPerNumber, int64_t first, double cellPixels, double room) {
  const double pixels = cellPixels * static_cast<double>(cellsPerNumber);
  const int64_t step = tickStep(room / pixels);
  const Interval shown{(cells.first - 1) / cellsPerNumber + first, (cells.last - 1) / cellsPerNumber + first};
  Ticks ticks{.numbers = {}, .needLines = step > 1};
  if (shown.first == 1 && first == 1 && step > 1 && static_cast<double>(step - 1) * pixels >= room) {
    ticks.numbers.push_back(1);
  }
  const int64_t toNextTick = ((-shown.first) % step + step) % step;
  for (int64_t number = shown.first + toNextTick; number <= shown.last; number += step) {
    ticks.numbers.push_back(number);
  }
  return ticks;
}

void paintColumnRuler(Scene& scene, const Camera& camera, Box shown) {
  const Interval columns = camera.visiblePlaces().columns;
  const int64_t cellsPerNumber = camera.grid().miniature.columns;
  const int64_t first = camera.grid().firstNumbers.column;
  const std::string widest = decimal(std::max(-10 * first, (columns.last - 1) / cellsPerNumber + first));
  const double room = textWidth(widest, Font::small) + (widest.size() > 2 ? 20 : 4);
  const Ticks ticks = chooseTicks(columns, cellsPerNumber, first, camera.cellSize().x, room);
  for (const int64_t number : ticks.numbers) {
    const double x = camera.centerOfNumbered({1, number + 1 - first}).x;
    const std::string label = decimal(number);
    const double overflow = std::max(0.0, x + textWidth(label, Font::small) / 2 - scene.bounds().right);
    if (x < shown.left - 1 || x > shown.right + 1 || overflow > 12) continue;
    if (x - textWidth(label, Font::small) / 2 < 0) continue;
    scene.text({x - overflow, shown.top - 10}, label, Role::muted, Font::small);
    if (ticks.needLines) scene.fill({x - 0.5, shown.top - 3, x + 0.5, shown.top}, Role::muted);
  }
}

void paintRowRuler(Scene& scene, const Camera& camera, Box shown) {
  const Grid& grid = camera.grid();
  const int64_t first = grid.isHeap ? 0 : grid.firstNumbers.row;
  const double room = camera.cellSize().y >= 14 || grid.miniature.rows > 1 ? 14 : 30;
  const Ticks ticks =
      chooseTicks(camera.visiblePlaces().rows, grid.miniature.rows, first, camera.cellSize().y, room);
  for (const int64_t number : ticks.numbers) {
    const double y = camera.centerOfNumbered(grid.cellOn({number + 1 - first, 1})).y;
    if (y < shown.top - 1 || y > std::min(shown.bottom + 1, camera.area().bottom - 4)) continue;
    scene.text({shown.left - 6, y}, decimal(numberOfRow(grid, number + 1 - first)), Role::muted, Font::small,
               Align::right);
    if (ticks.needLines) scene.fill({shown.left - 4, y - 0.5, shown.left, y + 0.5}, Role::muted);
  }
}

bool hasRowRuler(const Grid& grid) { return !grid.isStrip && (!grid.isHeap || grid.rowLength > 0); }

double widthOfRowNumbers(const Grid& grid) {
  if (!hasRowRuler(grid)) return 12;
  const int64_t rows = grid.isHeap ? grid.places().rows : grid.numberedBoard().rows;
  const auto widthOf = [&](int64_t row) { return textWidth(decimal(numberOfRow(grid, row)), Font::small); };
  return std::max(widthOf(1), widthOf(rows)) + 10;
}

constexpr double nameHeight = 19;

}  // namespace

int64_t numberOfRow(const Grid& grid, int64_t row) {
  return grid.isHeap ? (row - 1) * grid.rowLength : row - 1 + grid.firstNumbers.row;
}

double rowRulerWidth(const Grid& grid) {
  return widthOfRowNumbers(grid) + (grid.rowName.text.empty() ? 0 : nameHeight);
}

double heightAboveBoard(const Grid& grid) {
  return columnRulerHeight + (grid.columnName.text.empty() ? 0 : nameHeight);
}

Box ruledBox(const Camera& camera) {
  return overlap(camera.area(), camera.boardBox().grown(camera.chipMargin()));
}

void paintRulers(Scene& scene, const Camera& camera) {
  const Box shown = ruledBox(camera);
  paintColumnRuler(scene, camera, shown);
  const Grid& grid = camera.grid();
  if (hasRowRuler(grid)) paintRowRuler(scene, camera, shown);
  if (const auto& [text, role] = grid.columnName; !text.empty()) {
    scene.text({shown.center().x, shown.top - columnRulerHeight - nameHeight / 2}, text, role, Font::strong);
  }
  if (const auto& [text, role] = grid.rowName; !text.empty()) {
    scene.text({shown.left - widthOfRowNumbers(grid) - nameHeight / 2, shown.center().y}, text, role,
               Font::strong, text.size() > 2 ? Align::upright : Align::center);
  }
}

}  // namespace chipboard
