// The games that programs can be tested on.
#pragma once

#include "app/shown.hpp"
#include "lab/solving.hpp"
#include "tester/problems/problem.hpp"

namespace chipboard {

std::span<const Problem* const> allProblems();
// Null if there is none of this id.
const Problem* findProblem(std::string_view id);
// "chips, guess, bishop"
std::string problemIds();

// One of those by its id or by any link to its game, or else the problem that a link to the Lab poses. That
// is solved first, which may take a second.
Result<std::shared_ptr<const Problem>> poseProblem(std::string_view idOrLink, const lab::OnWork& onWork = {});

// The problem's game, opened at one of its cases.
Document documentOf(const Problem& problem, const Case& numbers);
// The same with its answers. A fixed game's has its proof switched on.
Shown shownOf(const Problem& problem, const Case& numbers);

}  // namespace chipboard
