// Sorts a program's wrong answers into groups, each with a description. Cases without a readable answer
// count as neither right nor wrong.
#pragma once

#include "tester/groups/description.hpp"
#include "tester/problems/problem.hpp"
#include "tester/program/run.hpp"
#include "tester/read/case_list.hpp"
#include "tester/read/given_answers.hpp"

namespace chipboard {

// In place of an answer, for a case that ends the run. See Grouping::verdict.
inline constexpr Answer brokenRun = unreadableAnswer + 1;

struct Group {
  Description description;
  Verdict verdict = Verdict::wrongAnswer;
  size_t cases = 0;     // that fit the description
  size_t failures = 0;  // among them
  size_t fresh = 0;     // of the cases, those that were run only after the description was made

  // The smallest failure that no earlier group has: its index among all cases, itself, and its answer.
  size_t smallestIndex = 0;
  Case smallest{};
  Answer given = 0;
  bool isAlwaysGiven = true;     // every failure has that answer
  bool isAlwaysAsFarOff = true;  // or differs from the right one by as much
};

struct Grouping {
  std::vector<Group> groups;
  size_t ungrouped = 0;                    // wrong answers that fit no description
  Verdict verdict = Verdict::wrongAnswer;  // of all these failures

  // The cases that speak against the descriptions, in either way.
  size_t exceptions() const;
};

// Learns from a sample, to which it adds the cases that prove it wrong. So it passes over all cases a few
// times, but keeps only some thousands.
Grouping findGroups(const Problem& problem, const CaseList& cases, std::span<const Answer> given);

// Counts the same groups again after more cases were added, from `firstFresh` on. A description goes if it
// no longer holds for most of its cases, unless it is an outline.
Grouping recount(const Problem& problem, const Grouping& grouping, const CaseList& cases,
                 std::span<const Answer> given, size_t firstFresh);

}  // namespace chipboard
