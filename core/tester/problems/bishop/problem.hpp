// The bishop's count as a programming exercise. It has no judge.
#pragma once

#include "bishop/format.hpp"
#include "tester/problems/problem.hpp"

namespace chipboard::bishop {

const Problem& problem();
Vocabulary vocabulary();

}  // namespace chipboard::bishop
