// Maps a grid of any size onto a box of pixels.
#pragma once

#include <string>
#include <vector>

#include "draw/geometry.hpp"
#include "draw/palette.hpp"
#include "terms/grid.hpp"

namespace chipboard {

// A rectangle of cells.
struct Block {
  Interval rows;
  Interval columns;

  constexpr bool contains(Cell cell) const {
    return rows.contains(cell.row) && columns.contains(cell.column);
  }
  constexpr Cell nearest(Cell cell) const { return {rows.nearest(cell.row), columns.nearest(cell.column)}; }
};

struct AxisName {
  std::string text = {};  // empty for an axis without a name
  Role role = Role::ink;

  bool operator==(const AxisName&) const = default;
};

// A board, and how it wants to be laid out. An atlas is a board that is made of miniature boards.
struct Grid {
  Board board;
  double cellAspect = 1;    // width over height
  Board miniature{1, 1};    // in an atlas, the cells that one number on the rulers stands for
  bool isStrip = false;     // one row of a fixed height, which only zooms sideways
  bool opensWhole = false;  // a link opens with all of it in view, however small that makes its cells
  Cell firstNumbers{1, 1};  // of the rulers
  Box margins = {};         // what the picture needs beside the rulers, on each side
  AxisName rowName = {};
  AxisName columnName = {};
  bool isHeap = false;    // one row, whose cells are the sizes of a heap
  int64_t rowLength = 0;  // if it is not 0, the heap is wrapped into rows of so many cells

  // A place is a row and a column of the picture. It is the cell itself, unless a heap is wrapped.
  Board places() const {
    return rowLength > 0 ? Board{(board.columns + rowLength - 1) / rowLength, rowLength} : board;
  }
  Cell placeOf(Cell cell) const {
    return rowLength > 0 ? Cell{(cell.column - 1) / rowLength + 1, (cell.column - 1) % rowLength + 1} : cell;
  }
  // The last places of a wrapped heap may lie past its end.
  Cell cellOn(Cell place) const {
    return rowLength > 0 ? Cell{1, (place.row - 1) * rowLength + place.column} : place;
  }
  // The smallest block that holds the places of these cells.
  Block placesOf(Block cells) const;

  Block whole() const { return {{1, board.rows}, {1, board.columns}}; }
  // The board as the rulers count it.
  Board numberedBoard() const {
    return {(board.rows + miniature.rows - 1) / miniature.rows,
            (board.columns + miniature.columns - 1) / miniature.columns};
  }
  bool operator==(const Grid&) const = default;
};

constexpr Block blockOf(Cell cell) { return {{cell.row, cell.row}, {cell.column, cell.column}}; }

constexpr Block blockAround(Cell a, Cell b) {
  return {{std::min(a.row, b.row), std::max(a.row, b.row)},
          {std::min(a.column, b.column), std::max(a.column, b.column)}};
}

// Row by row.
std::vector<Cell> cellsOf(Block block);
inline std::vector<Cell> cellsOf(Board board) { return cellsOf(Block{{1, board.rows}, {1, board.columns}}); }

// What a camera sees, in hundredths of a cell, so that a link shows the same on any screen.
struct View {
  int64_t centerRow = 0;
  int64_t centerColumn = 0;
  int64_t rows = 0;
  int64_t columns = 0;

  bool operator==(const View&) const = default;
};

// One zoom drives both axes, and cells are square at close range. Zooming out of a large board, an
// axis stops shrinking once all of it is in view, so that 10^6 x 10^9 and 10^6 x 1 both fill the box.
class Camera {
 public:
  // Starts with the whole grid in view.
  Camera(Grid grid, Box area);

  const Grid& grid() const { return grid_; }
  Box area() const { return area_; }
  Point cellSize() const { return cellSize_; }
  // The smaller side of a cell, in pixels.
  double cellSide() const { return std::min(cellSize_.x, cellSize_.y); }

  Point centerOf(Cell cell) const;
  // Of a cell as the rulers count them. In an atlas, that is the middle of a miniature.
  Point centerOfNumbered(Cell numbered) const;
  Box boxOf(Block block) const { return boxOfPlaces(grid_.placesOf(block)); }
  Box boxOfPlaces(Block places) const;
  Box boxOf(Cell cell) const { return boxOf(blockOf(cell)); }
  Box boardBox() const;
  Cell nearestCell(Point point) const;
  Block visible() const;
  Block visiblePlaces() const;
  bool shows(Cell cell) const { return area_.contains(centerOf(cell)); }
  // A chip is larger than a tiny cell, so such a board keeps this margin for the chips on its edge.
  double chipMargin() const;
  bool showsWholeBoard() const;
  View view() const;

  void fitBoard();
  // Zooms so that the block fills the view.
  void frame(Block block);
  // Shows the whole board if its cells can then be told apart, and otherwise the focus.
  void open(Block focus);
  void show(View view);
  // Centres the cell, close enough to pick it.
  void jumpTo(Cell cell);
  void centerOn(Cell cell, double slack = 0);
  // Pans as little as brings the cell well into view.
  void reveal(Cell cell);
  // The same for a block. Of one that is larger than the view, any part will do.
  void reveal(Block block);
  void pan(Point pixels);
  void zoom(double factor, Point about);

 private:
  // In cells from the board's top left corner.
  Point toGrid(Point pixel) const;
  Point toPixels(Point onGrid) const;
  Cell nearestPlace(Point point) const;
  Point extent() const;
  Box room() const;
  double zoomToFit(Point cells, Box box) const;
  bool fitsWithSquareCells() const;
  void setZoom(double zoom);
  void keepBoardInSight();
  // Where the centre would be with no more blank space around the board than `slack` of the view.
  Point settledCenter(double slack) const;

  Grid grid_;
  Box area_;
  double zoom_ = 1;  // the height of an unstretched cell, in pixels
  Point cellSize_;
  Point center_;  // in cells
};

}  // namespace chipboard
