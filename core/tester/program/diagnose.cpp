#include "tester/program/diagnose.hpp"

#include <charconv>
#include <cmath>

#include "tester/program/compile_errors.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

// harness/checks.c ends standard error with this, then the kind of fault, the line and the words.
constexpr std::string_view checkMark = "\nchipboard-check\t";

bool readFailedCheck(const Judge& judge, const Submission& submission, Run& run) {
  const size_t start = run.errors.rfind(checkMark);
  if (start == std::string::npos) return false;
  const std::string report = run.errors.substr(start + checkMark.size());
  const std::vector<std::string_view> parts = splitAt(trimmed(report), '\t');
  if (parts.size() != 3) return false;
  const std::string_view kind = parts[0];
  run.errors.resize(start);
  std::from_chars(parts[1].data(), parts[1].data() + parts[1].size(), run.line);
  run.detail = formatted("{}.", parts[2]);
  run.ending = kind == "crash" ? Verdict::crash : Verdict::undefinedBehaviour;
  if (kind == "memory") run.ending = Verdict::memoryLimit;
  if (kind == "long" && submission.runsIn32Bits && !judge.runsWindows) {
    run.ending = Verdict::unsupported;
    run.detail = "The program needs a `long` of 64 bits, and the browser's has 32.";
  }
  return true;
}

// Such as "NameError: …" in Python and JavaScript, and what Java, C++, Go and Rust print in its place.
bool namesAnError(std::string_view line) {
  const std::string_view name = line.substr(0, line.find_first_of(": "));
  return name.ends_with("Error") || name.ends_with("Exception") ||
         line.starts_with("terminate called after") || line.starts_with("panic: ") ||
         line.starts_with("thread 'main' panicked");
}

bool namesLackOfMemory(std::string_view error) {
  return error.contains("MemoryError") || error.contains("bad_alloc");
}

// A runtime's last words may be a long stack, or its version. The error stands before them.
void readCrash(const Submission& submission, Run& run) {
  run.line = run.line > 0 ? run.line : lineNamedIn(run.errors, submission.fileName);
  const std::vector<std::string_view> lines = splitAt(run.errors, '\n');
  const auto error = std::find_if(lines.rbegin(), lines.rend(), namesAnError);
  if (error == lines.rend()) return;
  if (namesLackOfMemory(*error)) run.ending = Verdict::memoryLimit;
  run.detail = trimmed(*error);
}

}  // namespace

void diagnose(const Judge& judge, const Submission& submission, Run& run) {
  if (run.ending == Verdict::compileError) diagnoseCompileError(judge, submission, run);
  if (haltsTesting(run.ending)) return;
  if (run.ending == Verdict::crash && !readFailedCheck(judge, submission, run)) readCrash(submission, run);

  const std::string limit = formatted("{} allows {} MB", judge.name, judge.megabytes);
  if (run.ending == Verdict::memoryLimit) {
    run.detail = formatted("it ran out of memory, and {}.", limit);
  } else if (run.megabytes > judge.megabytes) {
    run.ending = Verdict::memoryLimit;
    run.detail = formatted("it used {} MB, and {}.", std::llround(std::ceil(run.megabytes)), limit);
  }
}

}  // namespace chipboard
