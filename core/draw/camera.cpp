#include "draw/camera.hpp"

namespace chipboard {
namespace {

// Sizes of a cell, in pixels.
constexpr double smallestToOpenWhole = 5;
constexpr double comfortable = 44;
constexpr double largestFitted = 140;
constexpr double largestZoomed = 280;
constexpr double stripHeight = 72;
constexpr double marginForChips = 14;

int64_t cellIndex(double onGrid) { return static_cast<int64_t>(std::floor(onGrid)) + 1; }

Point middleOf(Cell cell) {
  return {static_cast<double>(cell.column) - 0.5, static_cast<double>(cell.row) - 0.5};
}

double settleAxis(double center, double extent, double shown, double slack) {
  if (extent <= shown) return extent / 2;
  // The slack fades as the board comes to fit, so that zooming out glides into the fitted view.
  const double margin = shown * (0.5 - slack * std::min(1.0, (extent / shown - 1) / 2));
  return std::min(std::max(center, margin), extent - margin);
}

}  // namespace

std::vector<Cell> cellsOf(Block block) {
  std::vector<Cell> cells;
  for (int64_t row = block.rows.first; row <= block.rows.last; ++row) {
    for (int64_t column = block.columns.first; column <= block.columns.last; ++column) {
      cells.push_back({row, column});
    }
  }
  return cells;
}

Block Grid::placesOf(Block cells) const {
  if (rowLength == 0) return cells;
  const Cell first = placeOf({1, cells.columns.first});
  const Cell last = placeOf({1, cells.columns.last});
  return {{first.row, last.row},
          first.row == last.row ? Interval{first.column, last.column} : Interval{1, rowLength}};
}

Camera::Camera(Grid grid, Box area) : grid_(std::move(grid)), area_(area.atLeast(8, 8)) { fitBoard(); }

Point Camera::extent() const {
  return {static_cast<double>(grid_.places().columns), static_cast<double>(grid_.places().rows)};
}

Point Camera::toGrid(Point pixel) const {
  const Point offset = pixel - area_.center();
  return center_ + Point{offset.x / cellSize_.x, offset.y / cellSize_.y};
}

Point Camera::toPixels(Point onGrid) const {
  const Point offset = onGrid - center_;
  return area_.center() + Point{offset.x * cellSize_.x, offset.y * cellSize_.y};
}

Point Camera::centerOf(Cell cell) const { return toPixels(middleOf(grid_.placeOf(cell))); }

Point Camera::centerOfNumbered(Cell numbered) const {
  // An atlas's miniatures end in a gutter of one cell.
  const auto cells = [](int64_t number, int64_t size) {
    return Interval{(number - 1) * size + 1, number * size - (size > 1 ? 1 : 0)};
  };
  return boxOf(Block{cells(numbered.row, grid_.miniature.rows),
                     cells(numbered.column, grid_.miniature.columns)})
      .center();
}

Box Camera::boxOfPlaces(Block places) const {
  const Point from =
      toPixels({static_cast<double>(places.columns.first - 1), static_cast<double>(places.rows.first - 1)});
  const Point to =
      toPixels({static_cast<double>(places.columns.last), static_cast<double>(places.rows.last)});
  return {from.x, from.y, to.x, to.y};
}

Box Camera::boardBox() const { return boxOf(grid_.whole()); }

Cell Camera::nearestPlace(Point point) const {
  const Point onGrid = toGrid(point);
  const auto [rows, columns] = grid_.places();
  return Block{{1, rows}, {1, columns}}.nearest({cellIndex(onGrid.y), cellIndex(onGrid.x)});
}

Cell Camera::nearestCell(Point point) const {
  return grid_.whole().nearest(grid_.cellOn(nearestPlace(point)));
}

Block Camera::visible() const {
  return blockAround(nearestCell({area_.left, area_.top}), nearestCell({area_.right, area_.bottom}));
}

Block Camera::visiblePlaces() const {
  return blockAround(nearestPlace({area_.left, area_.top}), nearestPlace({area_.right, area_.bottom}));
}

bool Camera::showsWholeBoard() const {
  const Box board = boardBox();
  const Box seen = area_.grown(1);
  return seen.contains({board.left, board.top}) && seen.contains({board.right, board.bottom});
}

View Camera::view() const {
  const auto rounded = [](double cells) { return static_cast<int64_t>(std::llround(cells * 100)); };
  // Rounded down, so that showing a view and taking it again never zooms out.
  const auto extentOf = [](double cells) {
    return std::max<int64_t>(1, static_cast<int64_t>(cells * 100 + 1e-4));
  };
  return {rounded(center_.y + 0.5), rounded(center_.x + 0.5), extentOf(area_.height() / cellSize_.y),
          extentOf(area_.width() / cellSize_.x)};
}

double Camera::chipMargin() const {
  return cellSide() < smallestToOpenWhole && !grid_.isStrip && !grid_.opensWhole ? marginForChips : 0;
}

Box Camera::room() const {
  return fitsWithSquareCells() ? area_ : area_.grown(-marginForChips).atLeast(8, 8);
}

double Camera::zoomToFit(Point cells, Box box) const {
  const double sideways = box.width() / cells.x / grid_.cellAspect;
  return grid_.isStrip ? sideways : std::min(sideways, box.height() / cells.y);
}

bool Camera::fitsWithSquareCells() const {
  const double least = grid_.isStrip ? 3 * smallestToOpenWhole : smallestToOpenWhole;
  return grid_.opensWhole || zoomToFit(extent(), area_) >= least;
}

void Camera::setZoom(double zoom) {
  const double least = std::min(zoomToFit(extent(), room()), largestFitted);
  zoom_ = std::clamp(zoom, least, largestZoomed);
  cellSize_ = {zoom_ * grid_.cellAspect, zoom_};
  if (grid_.isStrip) {
    cellSize_.y = std::min(stripHeight, area_.height() / 5);
  } else if (!fitsWithSquareCells()) {
    // The limit rises as the zoom falls, so a thin board widens gradually until it fills the view. One
    // that fills much of it anyway keeps its square cells.
    const double widest = 28 * std::max(1.0, 4 / zoom_);
    const auto stretched = [&](double filling) {
      return filling < 2.5 * least ? zoom_ : std::max(zoom_, std::min(filling, widest));
    };
    cellSize_ = {stretched(room().width() / extent().x), stretched(room().height() / extent().y)};
  }
}

void Camera::keepBoardInSight() {
  center_ = Box{0, 0, extent().x, extent().y}.nearest(center_);
  if (grid_.isStrip) center_.y = 0.5;
}

Point Camera::settledCenter(double slack) const {
  return {settleAxis(center_.x, extent().x, area_.width() / cellSize_.x, slack),
          settleAxis(center_.y, extent().y, area_.height() / cellSize_.y, slack)};
}

void Camera::fitBoard() {
  setZoom(0);
  center_ = extent() * 0.5;
}

void Camera::frame(Block block) {
  block = grid_.placesOf(block);
  const auto padded = [](Interval cells) { return static_cast<double>(cells.size()) * 1.25 + 2; };
  const double closest = std::max(comfortable, std::min(zoomToFit(extent(), area_), largestFitted));
  setZoom(std::min(zoomToFit({padded(block.columns), padded(block.rows)}, area_), closest));
  center_ = between(middleOf({block.rows.first, block.columns.first}),
                    middleOf({block.rows.last, block.columns.last}), 0.5);
  center_ = settledCenter(0.04);
}

void Camera::open(Block focus) {
  if (fitsWithSquareCells()) {
    fitBoard();
  } else {
    frame(focus);
  }
}

void Camera::show(View view) {
  const auto cells = [](int64_t hundredths) { return static_cast<double>(hundredths) / 100; };
  setZoom(zoomToFit({cells(view.columns), cells(view.rows)}, area_));
  center_ = {cells(view.centerColumn) - 0.5, cells(view.centerRow) - 0.5};
  keepBoardInSight();
}

void Camera::jumpTo(Cell cell) {
  setZoom(std::max(zoom_, comfortable));
  centerOn(cell, 0.5);
}

void Camera::centerOn(Cell cell, double slack) {
  center_ = middleOf(grid_.placeOf(cell));
  center_ = settledCenter(slack);
}

void Camera::reveal(Cell cell) {
  if (showsWholeBoard()) return;
  const Point at = centerOf(cell);
  const double margin = std::min({comfortable, area_.width() / 4, area_.height() / 4});
  pan(area_.grown(-margin).nearest(at) - at);
}

void Camera::reveal(Block block) {
  const Box box = boxOf(block);
  if (box.width() > area_.width() / 2 || (box.height() > area_.height() / 2 && !grid_.isStrip)) {
    if (overlap(box, area_).empty()) frame(block);
    return;
  }
  reveal(Cell{block.rows.first, block.columns.first});
  reveal(Cell{block.rows.last, block.columns.last});
}

void Camera::pan(Point pixels) {
  center_ = center_ - Point{pixels.x / cellSize_.x, pixels.y / cellSize_.y};
  keepBoardInSight();
}

void Camera::zoom(double factor, Point about) {
  const Point held = toGrid(about);
  setZoom(zoom_ * factor);
  center_ = center_ + held - toGrid(about);
  keepBoardInSight();
  if (factor < 1) center_ = between(center_, settledCenter(0.5), std::min(1.0, 3 * (1 - factor)));
}

}  // namespace chipboard
