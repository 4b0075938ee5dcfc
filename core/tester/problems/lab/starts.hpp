// Picks starts of a solved game without listing them all, which may be 16 million. The same game always gives
// the same ones.
#pragma once

#include "tester/problems/lab/problem.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::lab {

class Starts {
 public:
  explicit Starts(std::shared_ptr<const SolvedSetup> game);

  Case any(Random& random) const;
  // At most so many, with the chips as near to the first cell as can be, or to the last.
  std::vector<Case> nearest(size_t most, bool isFromLast = false) const;
  // Those with each chip in a corner, in the middle of a wall or in the centre, or so many cells inwards of
  // it.
  std::vector<Case> landmarks(int64_t inset) const;
  // At most so many for each outcome but the commonest, each followed by the starts that are one step away.
  std::vector<Case> rareWithNeighbours(int64_t most) const;
  // These and others from all over the board, up to so many different ones in all.
  std::vector<Case> filledUp(const std::vector<Case>& some, size_t most) const;

 private:
  std::vector<Cell> smallestFirst(Player player) const;
  // Visits every start once, in an order that jumps about, for as long as `visit` returns true.
  void scatter(const std::function<bool(const Position&)>& visit) const;
  void addIfStart(std::vector<Case>& cases, const Position& position) const;

  std::shared_ptr<const SolvedSetup> game_;
  std::vector<Cell> alices_;
  std::vector<Cell> bobs_;  // with one piece, one that is off the board
};

}  // namespace chipboard::lab
