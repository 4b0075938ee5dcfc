// Test files within the judge's limits.
#pragma once

#include "tester/problems/problem.hpp"

namespace chipboard {

using TestFile = std::vector<Case>;

enum class Pack : std::uint8_t { small, edges, random, quick };
inline constexpr std::array<std::string_view, 4> packNames{"small", "edges", "random", "quick"};

bool judgeAllows(const Problem& problem, const Case& numbers);
void sortBySize(const Problem& problem, std::vector<Case>& cases);
// By how much of a file they take up.
void sortByCost(const Problem& problem, std::vector<Case>& cases);
// Splits the cases, in their order, into as few files as the judge's limits allow.
std::vector<TestFile> splitIntoFiles(const Trials& trials, std::span<const Case> cases);
// Only the random pack depends on the seed.
TestFile generate(const Problem& problem, Pack pack, std::uint64_t seed);

}  // namespace chipboard
