// The bishop's square as a case that a program reads.
#pragma once

#include "bishop/position.hpp"
#include "bishop/solution.hpp"
#include "game/format.hpp"

namespace chipboard::bishop {

extern const Format format;

constexpr Cell squareOf(const Case& numbers) { return {numbers[0], numbers[1]}; }

}  // namespace chipboard::bishop
