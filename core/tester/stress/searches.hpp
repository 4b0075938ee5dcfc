// The steps of testing a program. Each is a coroutine that asks the grader for runs.
#pragma once

#include <functional>

#include "tester/groups/groups.hpp"
#include "tester/problems/random.hpp"
#include "tester/stress/evidence.hpp"
#include "tester/stress/finding.hpp"
#include "tester/stress/grader.hpp"

namespace chipboard {

// A program may well hang on input that it does not expect, and each time that costs a whole wait.
inline constexpr int mostTimeouts = 2;

// Where no judge lays down the input, tries each layout, and sets the grader's style to the one that
// the program understands best. The program need not be right for that.
Task<> learnIoStyle(Grader& grader);

// Narrows a file that failed down to a part that fails in the same way: a single case, if it finds one.
Task<GradedRun> narrow(Grader& grader, GradedRun failed);

struct Shrunk {
  // The run of each case that was adopted, ending with the smallest.
  std::vector<GradedRun> trail;
  // Every run of rows or columns was tried. Otherwise there were too many, and a spread of them was.
  bool isExhaustive = false;
};

// Makes a case that fails alone smaller, for as long as it fails alone in the same way and is allowed.
Task<Shrunk> shrink(Grader& grader, GradedRun failed, std::function<bool(const Case&)> isAllowed = {});

// Tries the usual slips in reading and printing. One counts as the cause only if making up for it makes the
// program right on all the evidence.
Task<Cause> findCause(Grader& grader, const Finding& finding, const Evidence& evidence);

// Whether the program fails because it reads or writes a file in place of its standard streams.
Task<Cause> findFileUse(Grader& grader, const TestFile& failed);

// Whether the program fails because it was written for another judge's input.
Task<Cause> findOtherFormat(Grader& grader);

// What a program said to one case. Nothing means untested, and an answer that is not readable means that it
// was run on the case alone, and crashed, hung or gave none.
using Reply = std::optional<Answer>;

// Has the program answer the cases, in files that the judge would allow, and fills in a reply for each as
// it comes. A file that it fails to finish is split. It stops at a time-out, after so many runs or when
// the time is up, and never runs a case past the judge's limits. False if some file was not answered in full.
Task<bool> ask(Grader& grader, std::span<const Case> cases, std::span<Reply> replies, int64_t mostRuns);

// After a first wrong answer, runs more cases, adds them to the evidence, and describes the failures. Each
// description is then tried on fresh cases, and is made anew if they speak against it. `shrunk` is a failure
// that is as small as can be.
Task<Grouping> survey(Grader& grader, Evidence& evidence, Case shrunk, std::uint64_t seed);

// Likewise for a crash or undefined behaviour. Each such failure takes a run of its own, so it sees fewer.
Task<Grouping> surveyBrokenRuns(Grader& grader, Case shrunk, Verdict verdict, std::uint64_t seed);

// Cases that have not been run, and that are made to refute the descriptions: some that fit one but lie far
// from its failures, some that fit all its conditions but one, and neighbours of the failures. No number is
// above `largest`. The cheapest come first.
std::vector<Case> freshCases(const Problem& problem, const Grouping& grouping, const Evidence& evidence,
                             Random& random, int64_t largest);

}  // namespace chipboard
