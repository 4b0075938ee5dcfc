// Changes of the rules that keep the rest of a state in step with them.
#pragma once

#include "lab/state.hpp"

namespace chipboard::lab {

// What falls off the board is kept as spare, and a chip goes to the nearest cell that it may start on.
State withBoard(State state, Board board);
// The board shrinks, if it is too large for two.
State withTwoChips(State state, bool hasTwoChips);
// Paints the lines between these cells, except where a chip could not stand on it. A stroke that begins on
// the brush's own tile clears that tile instead.
State withStroke(State state, std::span<const Cell> cells);

// It is never both while their moves differ.
Whose padOwner(const State& state);
const Moves& padMoves(const State& state);
State withPadMoves(State state, const Moves& moves);
// For both, they get the moves that were on the pad.
State withPadOwner(State state, Whose whose);
// From none to a step, to a slide, and to none again. The middle of the pad is a pass.
State withPadTapped(const State& state, Cell offset);

}  // namespace chipboard::lab
