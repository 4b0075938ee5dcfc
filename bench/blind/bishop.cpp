// Wrong solutions to bishop.
#include <algorithm>
#include <cstdlib>

#include "blind.hpp"

namespace chipboard::blind {
namespace {

Int diagonals(Int up, Int down, Int left, Int right) {
  return std::min(up, left) + std::min(up, right) + std::min(down, left) + std::min(down, right);
}

bool onBoard(Int row, Int column) { return 1 <= row && row <= 8 && 1 <= column && column <= 8; }

}  // namespace

std::vector<Program<Bishop, Int>> bishopPrograms() {
  return {
      {"counts the bishop's own square",
       [](Bishop b) { return diagonals(b.row - 1, 8 - b.row, b.column - 1, 8 - b.column) + 1; }},
      {"counts rows from 0",
       [](Bishop b) { return diagonals(b.row, 7 - b.row, b.column - 1, 8 - b.column); }},
      {"stops before the last column",
       [](Bishop b) {
         return diagonals(b.row - 1, 8 - b.row, b.column - 1, std::max<Int>(0, 7 - b.column));
       }},
      {"finds the ring from the top and left edges alone",
       [](Bishop b) { return 7 + 2 * std::min<Int>({b.row - 1, b.column - 1, 3}); }},
      {"counts the way to the far edges from 9",
       [](Bishop c) {
         return std::min(c.row, c.column) - 1 + std::min(c.row - 1, 9 - c.column) +
                std::min(9 - c.row, c.column - 1) + std::min(9 - c.row, 9 - c.column);
       }},
      {"counts the diagonal down and left twice, for the one up and right",
       [](Bishop c) {
         return std::min(c.row, c.column) - 1 + 2 * std::min(8 - c.row, c.column - 1) + 8 -
                std::max(c.row, c.column);
       }},
      {"centres the other diagonal on a sum of 8",
       [](Bishop c) { return 14 - std::abs(c.row - c.column) - std::abs(c.row + c.column - 8); }},
      {"takes the ring from the row alone", [](Bishop c) { return 7 + 2 * std::min(c.row - 1, 8 - c.row); }},
      {"walks at most six steps",
       [](Bishop c) {
         Int count = 0;
         for (const Int down : {-1, 1}) {
           for (const Int right : {-1, 1}) {
             for (Int step = 1; step < 7; ++step) {
               const Int row = c.row + down * step;
               const Int column = c.column + right * step;
               if (std::min(row, column) >= 1 && std::max(row, column) <= 8) ++count;
             }
           }
         }
         return count;
       }},
      {"scans the board from row 2",
       [](Bishop c) {
         Int count = 0;
         for (Int row = 2; row <= 8; ++row) {
           for (Int column = 1; column <= 8; ++column) {
             if (row != c.row && std::abs(row - c.row) == std::abs(column - c.column)) ++count;
           }
         }
         return count;
       }},
      {"one of the four rays is copied from another",
       [](Bishop b) -> Int {
         const Int up = b.row - 1, down = 8 - b.row, left = b.column - 1, right = 8 - b.column;
         return std::min(up, left) + std::min(up, right) + std::min(down, right) + std::min(down, right);
       }},
      {"the ring formula forgets the right edge",
       [](Bishop b) -> Int { return 7 + 2 * std::min({b.row - 1, b.column - 1, 8 - b.row}); }},
      {"forgets the absolute value in the main diagonal's length",
       [](Bishop b) -> Int { return (7 - (b.row - b.column)) + (7 - std::abs(b.row + b.column - 9)); }},
      {"walks at most six steps along each ray",
       [](Bishop b) -> Int {
         Int count = 0;
         for (const Int down : {-1, 1}) {
           for (const Int right : {-1, 1}) {
             for (Int step = 1; step < 7; ++step) {
               if (onBoard(b.row + down * step, b.column + right * step)) ++count;
             }
           }
         }
         return count;
       }},
      {"scans rows from 0, counting squares above the board",
       [](Bishop b) -> Int {
         Int count = 0;
         for (Int row = 0; row <= 8; ++row) {
           for (Int column = 1; column <= 8; ++column) {
             if (row != b.row && std::abs(row - b.row) == std::abs(column - b.column)) ++count;
           }
         }
         return count;
       }},
  };
}

}  // namespace chipboard::blind
