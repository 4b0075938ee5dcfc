#pragma once

#include "lab/rules.hpp"

namespace chipboard::lab {

// One piece in one row is a heap, whose size is the column.
inline bool isHeap(const Rules& rules) { return !rules.hasTwoChips && rules.board.rows == 1; }
// Whether its moves are also told as taking from it.
bool takesFromHeap(const Rules& rules);
// "(3, 5)", or a heap's "5".
std::string nameCell(const Rules& rules, Cell cell, int64_t origin);

// "3 left", or "2 up and 1 right".
std::string describeStep(Move move);
// The rules in plain English. Cells are named as counted from the origin, which is 0 or 1.
std::string describeRules(const Rules& rules, Player first, int64_t origin = 1);

}  // namespace chipboard::lab
