#pragma once

#include "tester/problems/judge.hpp"
#include "tester/program/run.hpp"
#include "tester/program/submission.hpp"

namespace chipboard {

// Starts the log at the first error, finds its line, and names a reason that the compiler's words hide.
// An error that the judge's compiler would not give makes the run `unsupported`.
void diagnoseCompileError(const Judge& judge, const Submission& submission, Run& run);

// The line of the file to which a compiler's log or a stack trace points, or 0.
int lineNamedIn(std::string_view messages, std::string_view fileName);

}  // namespace chipboard
