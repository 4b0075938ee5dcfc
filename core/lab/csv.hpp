#pragma once

#include "lab/solved_game.hpp"

namespace chipboard::lab {

// Every start as CSV, numbered as the rulers are. Two chips have up to 16 million rows, so the text comes in
// parts.
class CsvTable {
 public:
  explicit CsvTable(StartTable starts);

  // Appends the header, or some more rows. Gives the share of the table that has then been written.
  double appendPart(std::string& text);

 private:
  // The next rows, in which only the last number changes.
  void appendRun(int64_t rows, std::string& text);

  StartTable starts_;
  bool hasGrundyNumbers_ = starts_.game->whyNoGrundyNumbers().empty();
  Spot next_ = {};
  int64_t done_ = 0;
};

}  // namespace chipboard::lab
