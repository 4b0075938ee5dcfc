#include "tester/stress/searches.hpp"

namespace chipboard {
namespace {

constexpr size_t suspectsTriedAlone = 12;
constexpr int64_t runsForDropping = 120;

// The cases most likely to fail alone: the smallest of those answered wrongly, or else the first.
TestFile suspectsOf(const Problem& problem, const GradedRun& failed) {
  if (failed.verdict != Verdict::wrongAnswer) return {failed.file.front()};
  const auto isMisanswered = [&](size_t index) { return isReadable(failed.given.values[index]); };
  const bool hasMisanswered = std::ranges::any_of(failed.failures, isMisanswered);
  TestFile suspects;
  for (const size_t index : failed.failures) {
    if (!hasMisanswered || isMisanswered(index)) suspects.push_back(failed.file[index]);
  }
  sortBySize(problem, suspects);
  suspects.resize(std::min(suspects.size(), suspectsTriedAlone));
  return suspects;
}

// Takes the part in place of the file, if it fails in the same way.
Task<bool> keep(Grader& grader, GradedRun& failed, std::span<const Case> part) {
  if (!grader.hasTime()) co_return false;
  GradedRun graded = co_await grader.grade(part);
  const bool isKept = graded.verdict == failed.verdict;
  if (isKept) failed = std::move(graded);
  co_return isKept;
}

// Cuts the file's first cases into about so many parts, and keeps the first that fails on its own.
Task<bool> keepOnePart(Grader& grader, GradedRun& failed, size_t size, size_t parts) {
  const size_t length = (size + parts - 1) / parts;
  bool isKept = false;
  for (size_t start = 0; start < size && !isKept; start += length) {
    const auto part = std::span(failed.file).subspan(start, std::min(length, size - start));
    isKept = co_await keep(grader, failed, part);
  }
  co_return isKept;
}

// Drops runs of cases that the failure does not need.
Task<> dropUnneeded(Grader& grader, GradedRun& failed) {
  const int64_t lastRun = grader.runs() + runsForDropping;
  const auto canGoOn = [&] { return grader.runs() < lastRun && grader.hasTime(); };
  const TestFile& file = failed.file;
  for (size_t length = file.size() / 2; length > 0; length /= 2) {
    for (size_t start = 0; start < file.size() && length < file.size() && canGoOn();) {
      TestFile rest = file;
      const auto from = rest.begin() + static_cast<std::ptrdiff_t>(start);
      rest.erase(from, from + static_cast<std::ptrdiff_t>(std::min(length, file.size() - start)));
      const bool isKept = co_await keep(grader, failed, rest);
      if (!isKept) start += length;
    }
  }
}

}  // namespace

Task<GradedRun> narrow(Grader& grader, GradedRun failed) {
  const TestFile suspects = suspectsOf(grader.problem(), failed);
  for (size_t i = 0; i < suspects.size() && failed.file.size() > 1; ++i) {
    co_await keep(grader, failed, std::span(suspects).subspan(i, 1));
  }
  // A run that passes is quick and one that times out is not, so time-outs take fewer, wider steps.
  const bool isSlow = failed.verdict == Verdict::timeout;
  const size_t parts = isSlow ? 24 : 4;
  // An endless loop mostly shows early, and on a tiny file it is given up on far sooner.
  if (isSlow && failed.file.size() > parts * casesOfTinyFile) {
    co_await keepOnePart(grader, failed, parts * casesOfTinyFile, parts);
  }
  for (bool isKept = true; isKept && failed.file.size() > 1;) {
    isKept = co_await keepOnePart(grader, failed, failed.file.size(), parts);
  }
  if (!isSlow) co_await dropUnneeded(grader, failed);
  // The report says that the case which it shows is right alone.
  if (failed.file.size() > 1 && failed.verdict == Verdict::wrongAnswer && !failed.failures.empty()) {
    co_await keep(grader, failed, std::span(failed.file).subspan(failed.failures.front(), 1));
  }
  co_return failed;
}

}  // namespace chipboard
