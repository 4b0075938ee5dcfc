// A game of two chips with the players' roles swapped, so that Alice's wins in it are Bob's in the original.
#pragma once

#include "lab/solution.hpp"

namespace chipboard::lab {

Rules withRolesSwapped(Rules rules);

// The wins and their counts of moves, as the swapped game has them. The draws are left undefined.
Table withRolesSwapped(Table table, const Rules& rules);

}  // namespace chipboard::lab
