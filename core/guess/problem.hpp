// The guessing game as its judge poses it.
#pragma once

#include "game/problem.hpp"
#include "guess/solution.hpp"

namespace chipboard::guess {

extern const Format format;
Vocabulary vocabulary();
// It is made when it is first asked for, so a program that tests nothing links none of its test cases.
const Problem& problem();

// Indices into a judge's case.
namespace field {
inline constexpr size_t l = 0, r = 1, x = 2;
}

constexpr Position positionOf(const Case& numbers) {
  return {{numbers[field::l], numbers[field::r]}, numbers[field::x]};
}

}  // namespace chipboard::guess
