// Changes of the rules that keep the rest of a state in step with them.
#pragma once

#include "lab/painted/data.hpp"

namespace chipboard::lab {

// What falls off the board is kept as spare, and a chip goes to the nearest cell that it may start on.
PaintedData withBoard(PaintedData data, Board board);
// The board shrinks, if it is too large for two.
PaintedData withTwoChips(PaintedData data, bool hasTwoChips);
// Paints the lines between these cells, except where a chip could not stand on it. A stroke that begins on
// the brush's own tile clears that tile instead.
PaintedData withStroke(PaintedData data, std::span<const Cell> cells);

// A list with a word for each tile, cut down to the tiles that these rules can have.
std::string brushWords(const Rules& rules, std::string_view words, char separator);

// It is never both while their moves differ.
Whose padOwner(const PaintedData& data);
const Moves& padMoves(const PaintedData& data);
PaintedData withPadMoves(PaintedData data, const Moves& moves);
// For both, they get the moves that were on the pad.
PaintedData withPadOwner(PaintedData data, Whose whose);
// From none to a step, to a slide, and to none again. The middle of the pad is a pass.
PaintedData withPadTapped(const PaintedData& data, Cell offset);

}  // namespace chipboard::lab
