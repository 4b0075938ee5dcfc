// Finds a short condition that separates two sets of cases. It describes a program's failures, and it finds a
// game's formula.
#pragma once

#include "search/sample.hpp"

namespace chipboard::search {

// Holds where all of its conditions do.
struct Rule {
  std::vector<Condition> conditions = {};
  Rows rows = {};
  double cost = 0;
};

struct Effort {
  size_t mostRules = 4;
  size_t mostConditions = 5;  // of a rule
  size_t beamWidth = 40;      // how many unfinished rules are carried on to the next condition
};

// Rules that hold for no unwanted row. If some of those that were found hold for all the wanted rows between
// them, it gives the cheapest such. Otherwise each holds for the most that the ones before it leave.
std::vector<Rule> findCover(const Sample& sample, const Rows& wanted, const Rows& unwanted,
                            Effort effort = {});
bool coversAll(std::span<const Rule> rules, Rows wanted);

// A rule that holds for all the wanted rows, and for few others. It has no conditions if none helps.
Rule findOutline(const Sample& sample, const Rows& wanted, Rows unwanted);

// Cases come in families, such as pairs that mirror each other, and so show less than their number suggests.
// To be believed, a condition needs evidence of so many times its cost.
inline constexpr double caution = 2;

// The logarithm of how much likelier it is that these rows are the wanted ones, if a rule with this coverage
// is known.
double evidenceFor(Coverage coverage, Coverage all);

}  // namespace chipboard::search
