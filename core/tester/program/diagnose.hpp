#pragma once

#include "tester/problems/judge.hpp"
#include "tester/program/run.hpp"
#include "tester/program/submission.hpp"

namespace chipboard {

// Takes a run as the system saw it end, and reads its messages for the verdict, the real error and the
// line. The page and the command line both leave this to the same code.
void diagnose(const Judge& judge, const Submission& submission, Run& run);

}  // namespace chipboard
