// Puts the whole picture together: a game's own, and around it all that the games share.
#pragma once

#include "app/flags.hpp"

namespace chipboard {

// The most room that a figure takes, unless its size is given.
inline constexpr Box figureBounds{0, 0, 900, 640};

// `movesDrawn` is a fraction while a piece is on its way.
Scene composeScreen(const Shown& shown, double movesDrawn, const Flags* flags = nullptr);
// Without the tools. If the bounds begin above the Shown's own, its question stands there.
Scene composeFigure(const Shown& shown, Box bounds, const Flags* flags = nullptr);

// A document at rest, as SVG, under its question. Around a board that is wholly in view, the blank space is
// trimmed.
std::string writeFigure(const Document& document, Box bounds, Theme theme, const Flags* flags = nullptr,
                        const AnswerSource& answerSource = {});
// The same picture as text, with its key.
std::string writeDiagram(const Shown& shown, const Flags* flags = nullptr);
// With the position and the verdict above it.
std::string writeTitledDiagram(const Shown& shown, const Flags* flags = nullptr);
// The state as a line of a judge's input. It is empty for a game that has no position field.
PositionLine positionLineOf(const Game& game, const AnyState& state);
std::string writePosition(const Game& game, const AnyState& state);

}  // namespace chipboard
