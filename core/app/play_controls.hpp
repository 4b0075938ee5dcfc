// The controls of Play, and what they share with its gestures and its wording.
#pragma once

#include "app/shown.hpp"

namespace chipboard::play {

std::vector<Control> controls(const Shown& shown);
// Where moves are numbers, a digit plays that number, unless it may be the start of a longer one.
std::vector<Shortcut> digitKeys(const Shown& shown);
// One turn of the user's back (-1) or forward (1). It steps over the computer's turns.
std::optional<Edit> turnBy(const Shown& shown, int by);
// Back to the last blunder, or else to the start.
Option tryAgain(const Shown& shown);

// The moves that get a button. Where they are not all, and the map is on show, the best move comes first.
std::vector<MoveId> offeredMoves(const Shown& shown);
// Whether the user may make this move now.
bool canMake(const Shown& shown, const MoveId& move);
// "guess", if moves are named and not made with a piece, so that there is a field to type one in. Otherwise
// it is empty.
std::string_view typedMoveName(const Shown& shown);

// "Alice steps left to (3, 1)"
std::string describeMove(const AnyState& before, const MoveId& move);
// These tell nothing unless the answers are shown.
ResultLabel resultAfter(const Shown& shown, const AnyState& before, const MoveId& move);
bool isBlunder(const Shown& shown, const Turn& turn);

}  // namespace chipboard::play
