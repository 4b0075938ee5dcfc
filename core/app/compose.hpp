// Puts the whole picture together: a game's own, and around it all that the games share.
#pragma once

#include "app/flags.hpp"

namespace chipboard {

// The most room that a figure takes, unless its size is given.
inline constexpr Box figureBounds{0, 0, 900, 640};

// `movesDrawn` is a fraction while a piece is on its way.
Scene composeScreen(const Shown& shown, double movesDrawn, const Flags* flags = nullptr);
// Without the tools.
Scene composeFigure(const Shown& shown, Box bounds, const Flags* flags = nullptr);

inline constexpr size_t longestTitle = 120;

struct FigureStyle {
  Theme theme = Theme::light;
  std::string title = {};  // in place of the board's question
  bool hasPieces = true;
};

// A document at rest, as SVG, under its title. Around a board that is wholly in view, the blank space is
// trimmed.
std::string writeFigure(Document document, Box bounds, const FigureStyle& style, const Flags* flags = nullptr,
                        const AnswerSource& answerSource = {});
// The small board that plays the mode's insetStart(), as SVG. It is empty if there is none.
std::string writeInset(const Shown& shown, Theme theme);
// The same picture as text, with its key.
std::string writeDiagram(const Shown& shown, const Flags* flags = nullptr);
// With the position and the verdict above it.
std::string writeTitledDiagram(const Shown& shown, const Flags* flags = nullptr);
// It is empty for a game that has no position field.
PositionLine positionLineOf(const Game& game, const AnyState& state);
// The state as a line of a judge's input.
std::string writePosition(const Game& game, const AnyState& state);

}  // namespace chipboard
