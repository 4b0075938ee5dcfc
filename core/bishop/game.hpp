#pragma once

#include "bishop/solution.hpp"
#include "game/game.hpp"

namespace chipboard::bishop {

extern const Format format;
extern const Trials trials;
extern const Panel panel;
extern const Picture picture;
extern const Explanation explanation;

inline constexpr Game game{"bishop", "Bishop", format, trials, panel, picture, explanation};

namespace setting {
inline constexpr size_t counts = 0;
}

constexpr Cell squareOf(const Case& numbers) { return {numbers[0], numbers[1]}; }

// "d4"
std::string chessName(Cell square);
// "3 + 4 + 3 + 3 = 13"
std::string sumOfLengths(Cell square);

}  // namespace chipboard::bishop
