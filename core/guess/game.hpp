#pragma once

#include "game/game.hpp"
#include "guess/solution.hpp"

namespace chipboard::guess {

extern const Format format;
extern const Trials trials;
extern const Panel panel;
extern const Picture picture;
extern const Explanation explanation;
extern const Match match;

inline constexpr Game game{"guess", "Guess", format, trials, panel, picture, explanation, &match};

// Indices into a Case, and into the panel's pieces.
namespace field {
inline constexpr size_t l = 0, r = 1, x = 2;
}
namespace piece {
inline constexpr size_t x = 0, l = 1, r = 2;
}

constexpr Position positionOf(const Case& numbers, Player toMove = Player::alice) {
  return {{numbers[field::l], numbers[field::r]}, numbers[field::x], toMove};
}

constexpr Position positionOf(const State& state) { return positionOf(state.numbers, state.toMove); }

}  // namespace chipboard::guess
