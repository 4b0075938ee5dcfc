#pragma once

#include "lab/rules.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::lab {

// Moves that only go up or left give long games and Grundy numbers, which others seldom have.
inline Moves randomMoves(Random& random, bool onlyBack, int64_t longest) {
  Moves moves;
  for (int64_t count = random.within({random.oneIn(10) ? 0 : 1, 5}); count > 0; --count) {
    const Interval changes{random.oneIn(6) ? -longest : -2, onlyBack ? 0 : random.oneIn(6) ? longest : 2};
    const int64_t slide = random.oneIn(2) ? Move::unlimited : random.within({2, 4});
    const Move move{random.within(changes), random.within(changes), random.oneIn(3) ? slide : 1};
    if (!onlyBack || !move.isPass()) moves.push_back(move);
  }
  return simplified(moves);
}

inline Rules randomRules(Random& random, Board board, bool hasTwoChips) {
  const bool onlyBack = random.oneIn(3);
  const int64_t longest = std::max(board.rows, board.columns) + 1;
  Rules rules{.board = board, .hasTwoChips = hasTwoChips, .alice = randomMoves(random, onlyBack, longest)};
  rules.bob = random.oneIn(2) ? rules.alice : randomMoves(random, onlyBack, longest);
  for (int64_t count = random.within({0, board.rows * board.columns / 4}); count > 0; --count) {
    const int64_t tile = random.oneIn(3) ? random.within({2, hasTwoChips ? 4 : 2}) : 1;
    rules.tiles.set({random.within({1, board.rows}), random.within({1, board.columns})},
                    static_cast<Tile>(tile));
  }
  rules.meet = static_cast<Meet>(random.within({0, 3}));
  rules.stuck = static_cast<Stuck>(random.within({0, 2}));
  rules.draws = static_cast<Draws>(random.within({0, 2}));
  rules.wrap = random.oneIn(2) ? Wrap::off : static_cast<Wrap>(random.within({1, 2}));
  return rules;
}

}  // namespace chipboard::lab
