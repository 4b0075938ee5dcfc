#include "tester/stress/searches.hpp"

namespace chipboard {

Task<bool> ask(Grader& grader, std::span<const Case> cases, std::span<Reply> replies, int64_t mostRuns) {
  std::vector<Case> allowed;
  std::vector<size_t> places;
  for (size_t i = 0; i < cases.size(); ++i) {
    if (!judgeAllows(grader.problem(), cases[i])) continue;
    allowed.push_back(cases[i]);
    places.push_back(i);
  }
  // Each file is a stretch of the allowed cases. The halves of one that fails join the end of the queue.
  struct Stretch {
    size_t start;
    size_t size;
  };
  std::vector<Stretch> queue;
  for (size_t start = 0; const TestFile& file : grader.splitIntoFiles(allowed)) {
    queue.push_back({start, file.size()});
    start += file.size();
  }

  bool hasFinishedAll = true;
  for (size_t next = 0; next < queue.size() && std::cmp_less(next, mostRuns); ++next) {
    if (!grader.hasTime()) co_return false;
    const Stretch stretch = queue[next];
    const GradedRun graded = co_await grader.grade(std::span(allowed).subspan(stretch.start, stretch.size));
    if (grader.isHalted()) co_return false;
    if (graded.isComplete()) {
      for (size_t i = 0; i < stretch.size; ++i) replies[places[stretch.start + i]] = graded.given.values[i];
      continue;
    }
    hasFinishedAll = false;
    if (stretch.size == 1) {
      replies[places[stretch.start]] = missingAnswer;
    } else {
      queue.push_back({stretch.start, stretch.size / 2});
      queue.push_back({stretch.start + stretch.size / 2, stretch.size - stretch.size / 2});
    }
    if (graded.verdict == Verdict::timeout) break;
  }
  co_return hasFinishedAll;
}

}  // namespace chipboard
