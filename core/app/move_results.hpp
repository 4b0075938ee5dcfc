// Why, in a game whose answers have MoveResults: the position's moves, each with what it leads to.
#pragma once

#include "app/shown.hpp"

namespace chipboard {

// Null while Why is closed, and in any other game.
std::shared_ptr<const MoveResults> openMoveResults(const Shown& shown);
// The list of the moves, if there is one.
std::vector<Control> moveResults(const Shown& shown);
Action followMove(const Shown& shown, const MoveId& move);

}  // namespace chipboard
