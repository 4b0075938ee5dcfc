// Searches for the smallest case that a program gets wrong.
#pragma once

#include "tester/stress/evidence.hpp"
#include "tester/stress/finding.hpp"
#include "tester/stress/grader.hpp"

namespace chipboard {

struct StressPlan {
  std::uint64_t seed = 1;
  int64_t randomFiles = 8;
  // The budget for the search, in the runs' own time. A failure then gets half as much to be shrunk, and a
  // quarter each for its groups and its cause.
  double seconds = 60;
  bool mayCutShort = true;  // otherwise the search runs every file, however long that takes
};

// Runs every small case, then the boundaries at full size, then random files, until one fails. If that is
// a wrong answer, the answers so far go into the evidence. The grader knows the program's style. The
// finding has a failure from the moment that there is one.
Task<> stress(Grader& grader, StressPlan plan, Evidence& evidence, Finding& finding);

// Takes back a pass for a failure that was seen elsewhere, and makes that as small as stress() would.
Task<> refute(Grader& grader, StressPlan plan, GradedRun failed, Evidence& evidence, Finding& finding);

}  // namespace chipboard
