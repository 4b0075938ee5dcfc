#pragma once

#include "lab/link.hpp"
#include "lab/solution.hpp"

namespace chipboard::lab {

// Every start as CSV, numbered as the rulers are. Two chips have up to 16 million rows, so the text comes in
// parts.
class CsvTable {
 public:
  // The solution must outlive this.
  CsvTable(const Solution& solution, const Setup& setup);

  size_t countParts() const { return 1 + aliceCells_.size(); }
  // The header, and then the rows for each cell of Alice's.
  void appendPart(size_t index, std::string& text) const;

 private:
  std::string columnsOf(Cell cell) const;

  const Solution& solution_;
  Player first_;
  int64_t origin_;
  std::vector<Cell> aliceCells_;
  // With one piece, Bob has one blank cell.
  std::vector<Cell> bobCells_{Cell()};
  std::vector<std::string> bobColumns_{""};
};

}  // namespace chipboard::lab
