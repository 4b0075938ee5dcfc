// Cases that are lists of pieces. The numbers before the brackets are the same for all the pieces of one.
#pragma once

#include "tester/problems/lab/starts.hpp"

namespace chipboard::lab {

// About so many, of up to four pieces: for each length, every list of the smallest starts.
std::vector<Case> smallLists(const PosedGame& game, const Starts& starts, size_t about);
// Of any length. Half are made to lose, which few would by chance.
Case randomList(const PosedGame& game, const Starts& starts, Random& random);

}  // namespace chipboard::lab
