// What testing a program found.
#pragma once

#include "tester/groups/groups.hpp"
#include "tester/stress/graded_run.hpp"

namespace chipboard {

// A slip in reading or printing, which runs of the program have confirmed.
struct Cause {
  std::string words;  // empty if none was
  // Otherwise it is only known to explain the smallest failure, and there may be more bugs.
  bool explainsAll = false;
  bool isOfLayout = false;  // it expects a count that is not there, or the other way round
};

struct Finding {
  enum class Kind : std::uint8_t {
    none,
    alone,       // the file has one case
    together,    // no part of the file that was tried fails
    unrepeated,  // it did not fail in the same way when it was run again
    halted,      // the program could not be tried to the end, and had not failed until then
    undecided,   // it is right on every case, but the judge may still reject it
  };

  Kind kind = Kind::none;
  std::uint64_t seed = 0;
  int64_t casesTested = 0;
  int64_t listedCasesPassed = 0;     // different ones, outside the random files
  std::vector<std::string> leftOut;  // of the search, for lack of time
  double seconds = 0;                // for the slowest file
  double megabytes = 0;              // at the peak
  IoStyle style;
  GradedRun graded;  // the smallest failure
  TestFile firstFailedFile;
  bool isExhaustive = false;
  bool isFlaky = false;      // a smaller case failed too, but not every time
  bool isShrinking = false;  // then `graded` is only the smallest so far, and has not been run again
  bool isOutOfTime = false;  // shrinking was stopped, since it had used up its time
  // With either of these no case is at fault, so none was shrunk. The cause says more.
  bool usesFiles = false;
  bool readsOtherFormat = false;
  int revision = 0;  // goes up whenever the failure changes
  // These two come afterwards.
  Grouping grouping;
  Cause cause;

  bool blamesNoCase() const { return usesFiles || readsOtherFormat; }
  bool hasFailed() const { return kind == Kind::alone || kind == Kind::together || kind == Kind::unrepeated; }
  // It gave a single case one answer, and that is wrong.
  bool isMisanswered() const {
    return kind == Kind::alone && graded.verdict == Verdict::wrongAnswer && graded.isComplete();
  }
  bool breaksOnOneCase() const {
    return kind == Kind::alone &&
           (graded.verdict == Verdict::crash || graded.verdict == Verdict::undefinedBehaviour);
  }
};

}  // namespace chipboard
