// The sentences about what testing a program found. Each says only what the runs have shown.
#pragma once

#include "tester/program/submission.hpp"
#include "tester/stress/finding.hpp"

namespace chipboard {

// As in the JSON: "wrong-answer".
std::string_view idOf(Verdict verdict);
// "Wrong answer", or for a program that is right but slow, its time beside the judge's.
std::string headlineOf(const Judge& judge, const Finding& finding);
bool isSlow(const Judge& judge, const Finding& finding);
// What the headline rests on.
std::string summaryOf(const Problem& problem, const Finding& finding);
// The time and the memory beside the judge's limits. Empty if nothing was run.
std::string usageOf(const Judge& judge, const Finding& finding);
std::vector<std::string> notesOn(const Problem& problem, const Submission& submission,
                                 const Finding& finding);
// Whether an earlier failure is gone.
std::string summaryOfRetry(const Format& format, const GradedRun& graded);

}  // namespace chipboard
