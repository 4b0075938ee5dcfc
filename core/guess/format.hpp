// A position of the guessing game as a case of its judge.
#pragma once

#include "game/format.hpp"
#include "guess/solution.hpp"

namespace chipboard::guess {

extern const Format format;

// Indices into a judge's case.
namespace field {
inline constexpr size_t l = 0, r = 1, x = 2;
}

constexpr Position positionOf(const Case& numbers) {
  return {{numbers[field::l], numbers[field::r]}, numbers[field::x]};
}

}  // namespace chipboard::guess
