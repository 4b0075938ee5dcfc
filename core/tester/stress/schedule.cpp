#include "tester/stress/schedule.hpp"

namespace chipboard {
namespace {

std::set<Case> setOf(const std::vector<Case>& cases) { return {cases.begin(), cases.end()}; }

}  // namespace

Schedule::Schedule(const Grader& grader, const StressPlan& plan) : grader_(grader), seed_(plan.seed) {
  const Trials& trials = grader.problem().trials;
  std::vector<Case> small = trials.small();
  if (trials.moreSmall) std::ranges::copy(trials.moreSmall(), std::back_inserter(small));
  sortBySize(grader.problem(), small);
  const auto after = [&](double share) {
    return plan.mayCutShort ? grader.secondsSpent() + share * plan.seconds
                            : std::numeric_limits<double>::infinity();
  };
  std::vector<Case> edges = trials.edges();
  int64_t randomFiles = plan.randomFiles;
  // With a run for each case there is no state to leak, so a second run of a case shows nothing new.
  if (!grader.style.takesManyCases()) {
    const std::set<Case> firsts = setOf(trials.small());
    const std::set<Case> later = setOf(edges);
    std::erase_if(edges, [&](const Case& numbers) { return firsts.contains(numbers); });
    std::erase_if(small,
                  [&](const Case& numbers) { return later.contains(numbers) && !firsts.contains(numbers); });
    randomFiles = 0;
  }
  stages_ = {{"small cases", after(0.6), grader.splitIntoFiles(small)},
             {"boundaries", after(0.9), grader.splitIntoFiles(edges)},
             {"random cases", after(1), {}, randomFiles}};
}

std::optional<TestFile> Schedule::next() {
  for (++file_; file_ == stages_[stage_].size; file_ = 0, ++stage_) {
    if (!isListed()) return std::nullopt;
  }
  const Stage& stage = stages_[stage_];
  const int64_t last = stage.size - 1;
  if (file_ < last && grader_.secondsSpent() > stage.deadline) {
    leftOut_.push_back(formatted("{} of the {} files of {}", last - file_, stage.size, stage.name));
    file_ = last;
  }
  if (isListed()) return stage.files[static_cast<size_t>(file_)];
  return generate(grader_.problem(), Pack::random, seed_ + static_cast<std::uint64_t>(file_));
}

Progress Schedule::progress(int64_t casesSoFar) const {
  int64_t done = file_;
  int64_t total = 0;
  for (size_t i = 0; i < stages_.size(); ++i) {
    total += stages_[i].size;
    if (i < stage_) done += stages_[i].size;
  }
  return {formatted("Testing {}: file {} of {}, {} cases so far", stages_[stage_].name, done + 1, total,
                    grouped(casesSoFar)),
          done, total};
}

}  // namespace chipboard
