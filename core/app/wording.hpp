// The page's sentences, put together from each game's own.
#pragma once

#include "game/game.hpp"

namespace chipboard {

inline constexpr std::array<std::string_view, 3> modeLabels{"Set up", "Play", "Pairs"};
inline constexpr std::array<std::string_view, 4> sideLabels{"Alice", "Bob", "Both", "Watch"};

// "Alice", "Bob", "Draw" or a count; empty while answers are hidden.
std::string answerOf(const Document& document);
std::string verdictOf(const Document& document);
std::string reasonOf(const Document& document);
// What to try next.
std::string_view hintOf(const Document& document);
// About a cell of the picture; empty if there is nothing to say.
std::string tipOf(const Document& document, Cell cell);
// "3. Alice left to (5, 2)"
std::string describeTurn(const Match& match, const Turn& turn);
// For a screen reader. The verdict is left out, since it has a live region of its own.
std::string describeChange(const Document& before, const Document& after);
std::string describeView(const Camera& camera);
// The position, the verdict and the board, as text.
std::string diagramOf(const Document& document);

}  // namespace chipboard
