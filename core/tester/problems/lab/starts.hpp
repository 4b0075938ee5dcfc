// Picks starts of a solved game without listing them all, which may be 16 million. The same game always gives
// the same ones.
#pragma once

#include "tester/problems/lab/problem.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::lab {

class Starts {
 public:
  explicit Starts(SharedGame game);

  int64_t count() const;
  // There must be one.
  Spot any(Random& random) const;
  // At most so many, with the numbers as small as can be, or as large.
  std::vector<Spot> nearest(size_t most, bool isFromLast = false) const;
  // Those with each number at an end of its range, so far inwards of that, or in the middle.
  std::vector<Spot> landmarks(int64_t inset) const;
  // At most so many for each outcome but the commonest, each followed by the starts that are one step away.
  std::vector<Spot> rareWithNeighbours(int64_t most) const;
  // These and others from all over the ranges, up to so many different ones in all.
  std::vector<Spot> filledUp(const std::vector<Spot>& some, size_t most) const;

 private:
  // A start's place among all the positions within the ranges.
  using Index = std::uint32_t;

  std::vector<Index> smallestFirst(size_t firstNumber, size_t numbers,
                                   const std::function<bool(const Spot&)>& isWanted) const;
  Spot spotAt(Index index) const;
  // Visits every start once, in an order that jumps about, for as long as `visit` returns true.
  void scatter(const std::function<bool(const Spot&)>& visit) const;
  void addIfStart(std::vector<Spot>& spots, const Spot& spot) const;
  bool isStart(const Spot& spot) const { return game_->isStart(spot) && game_->isValid(game_->caseOf(spot)); }

  SharedGame game_;
  // A start's index is the sum of one of each. With two chips they are Alice's cells and Bob's.
  std::vector<Index> firsts_;
  std::vector<Index> seconds_{0};
};

}  // namespace chipboard::lab
