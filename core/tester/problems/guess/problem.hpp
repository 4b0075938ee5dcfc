// The guessing game as its judge poses it.
#pragma once

#include "guess/format.hpp"
#include "tester/problems/problem.hpp"

namespace chipboard::guess {

const Problem& problem();
Vocabulary vocabulary();

}  // namespace chipboard::guess
