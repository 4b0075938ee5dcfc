// The search for one description, among some rows of a sample.
#pragma once

#include "tester/groups/describe.hpp"

namespace chipboard::groups {

struct Coverage {
  int wrong = 0;
  int right = 0;

  int size() const { return wrong + right; }
  double precision() const { return static_cast<double>(wrong) / size(); }
  Coverage operator+(Coverage other) const { return {wrong + other.wrong, right + other.right}; }
  Coverage operator-(Coverage other) const { return {wrong - other.wrong, right - other.right}; }
  bool operator==(const Coverage&) const = default;
};

struct Candidate {
  Description description;
  Coverage coverage;
  double complexity = 0;  // the description's, and a trifle that breaks ties
};

// One term's values in the sample, as ranks, so that tallying them takes no sorting.
struct Column {
  const Term* term;
  std::vector<int64_t> values;  // distinct, ascending
  std::vector<std::uint32_t> ranks;
};

Column columnOf(const Term& term, std::span<const Example> sample);
// The columns are those of the whole vocabulary, in its order.
std::vector<size_t> rowsWhere(const Condition& condition, std::span<const Column> columns,
                              std::span<const size_t> rows);

enum class Aim : std::uint8_t {
  flawless,  // as many wrong cases as can be had without a right one
  good,      // many wrong cases, and few right ones
  outline,   // every wrong case, and as few right ones as a short description allows
};

// It has no conditions if none helps.
Candidate findBest(std::span<const Example> sample, std::span<const Column> columns,
                   std::span<const size_t> rows, Aim aim);
Coverage coverageOf(std::span<const Example> sample, std::span<const size_t> rows);

}  // namespace chipboard::groups
