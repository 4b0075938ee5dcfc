// The guessing game is Nim with two heaps: the numbers below the target, and those above it.
// Everything here takes constant time.
#pragma once

#include <optional>

#include "rules.hpp"

namespace chipboard::guess {

struct Heaps {
  int64_t below = 0;
  int64_t above = 0;
};

constexpr Heaps heaps(const Position& position) {
  return {position.target - position.range.first, position.range.last - position.target};
}

constexpr Player winner(const Position& position) {
  const auto [below, above] = heaps(position);
  return below == above ? opponent(position.toMove) : position.toMove;
}

// The one guess that makes the heaps equal, or nothing when they are equal already.
constexpr std::optional<int64_t> winningGuess(const Position& position) {
  const auto [below, above] = heaps(position);
  if (below == above) return std::nullopt;
  return below > above ? position.target - above - 1 : position.target + below + 1;
}

}  // namespace chipboard::guess
