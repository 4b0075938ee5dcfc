#include "lab/solver/roles.hpp"

#include <algorithm>

#include "lab/solver/layout.hpp"

namespace chipboard::lab {
namespace {

using Square = std::array<Word, wordBits>;

// Exchanges rows and columns: first the two quarters off the diagonal, then those within each quarter.
void transpose(Square& square) {
  Word lowHalves = ~Word{0};
  for (size_t half = wordBits / 2; half > 0; half /= 2) {
    lowHalves ^= lowHalves << half;
    for (size_t top = 0; top < wordBits; top += 2 * half) {
      for (size_t row = top; row < top + half; ++row) {
        const Word differing = ((square[row] >> half) ^ square[row + half]) & lowHalves;
        square[row] ^= differing << half;
        square[row + half] ^= differing;
      }
    }
  }
}

class ChipSwapper {
 public:
  ChipSwapper(const Rules& rules, const Bits& wins)
      : layout_(rules),
        rows_(static_cast<size_t>(rules.board.rows)),
        columns_(static_cast<size_t>(rules.board.columns)),
        wins_(wins) {}

  // Copies each won position's bit to where it belongs with the chips, and the turn, exchanged.
  void copy(const Bits& from, Bits& to) const {
    std::ranges::fill(to, 0);
    for (const Player toMove : bothPlayers) {
      // Eight rows at a time use the whole of each line of the cache, where they read and where they write.
      for (size_t top = 0; top < rows_; top += bandRows) {
        for (size_t bobRow = 0; bobRow < rows_; ++bobRow) {
          for (size_t row = top; row < std::min(top + bandRows, rows_); ++row) {
            copyRows(from, wordOf(toMove, row, bobRow), to, wordOf(opponent(toMove), bobRow, row));
          }
        }
      }
    }
  }

 private:
  // With Alice's chip in the first column. For each further column it is one map further on.
  size_t wordOf(Player toMove, size_t aliceRow, size_t bobRow) const {
    return layout_.bandWord(toMove, aliceRow * columns_, 0) + bobRow;
  }

  // The positions with each chip in a given row are a square of bits.
  void copyRows(const Bits& from, size_t firstRead, Bits& to, size_t firstWritten) const {
    const size_t stride = layout_.mapWords();
    Square square{};
    Word any = 0;
    for (size_t column = 0; column < columns_; ++column) {
      const size_t word = firstRead + column * stride;
      square[column] = from[word] & wins_[word];
      any |= square[column];
    }
    if (any == 0) return;
    transpose(square);
    for (size_t column = 0; column < columns_; ++column) to[firstWritten + column * stride] = square[column];
  }

  Layout layout_;
  size_t rows_;
  size_t columns_;
  const Bits& wins_;
};

}  // namespace

Rules withRolesSwapped(Rules rules) {
  std::swap(rules.alice, rules.bob);
  if (rules.meet == Meet::alice || rules.meet == Meet::bob) {
    rules.meet = rules.meet == Meet::alice ? Meet::bob : Meet::alice;
  }
  const Tiles tiles = rules.tiles;
  for (const Cell cell : tiles.find(Tile::aliceGoal, rules.board)) rules.tiles.set(cell, Tile::bobGoal);
  for (const Cell cell : tiles.find(Tile::bobGoal, rules.board)) rules.tiles.set(cell, Tile::aliceGoal);
  return rules;
}

Table withRolesSwapped(Table table, const Rules& rules) {
  Bits wins = table.aliceWins;
  for (size_t word = 0; word < wins.size(); ++word) wins[word] |= table.bobWins[word];
  const ChipSwapper swapper(rules, wins);
  Bits& spare = table.endless;
  const auto swap = [&](Bits& bits) {
    swapper.copy(bits, spare);
    bits.swap(spare);
  };
  std::ranges::for_each(table.moves, swap);
  swap(table.aliceWins);
  swap(table.bobWins);
  table.aliceWins.swap(table.bobWins);
  return table;
}

}  // namespace chipboard::lab
