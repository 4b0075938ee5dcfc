// The bishop's count as a programming exercise. It has no judge.
#pragma once

#include "bishop/position.hpp"
#include "bishop/solution.hpp"
#include "game/problem.hpp"

namespace chipboard::bishop {

extern const Format format;
Vocabulary vocabulary();
// It is made when it is first asked for, so a program that tests nothing links none of its test cases.
const Problem& problem();

constexpr Cell squareOf(const Case& numbers) { return {numbers[0], numbers[1]}; }

}  // namespace chipboard::bishop
