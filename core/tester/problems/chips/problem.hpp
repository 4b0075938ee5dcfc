// Eat the Chip as its judge poses it.
#pragma once

#include "chips/format.hpp"
#include "tester/problems/problem.hpp"

namespace chipboard::chips {

const Problem& problem();
Vocabulary vocabulary();

// The cases where the outcome changes. The cheap ones come first, and within each size they are mixed, so
// that a fault of any one kind shows early.
std::vector<Case> boundaries();
// Some of each size that fits a short file.
std::vector<Case> someBoundaries();

}  // namespace chipboard::chips
