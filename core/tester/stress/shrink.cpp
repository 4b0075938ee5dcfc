#include <bit>

#include "tester/stress/searches.hpp"

namespace chipboard {
namespace {

// A sweep tries every amount of a cut up to this long, and as many spread over a longer one.
constexpr int64_t amountsPerCut = 100'000;
constexpr int64_t amountsPerPairedCut = 16;
constexpr size_t filesPerSweep = 40;

class Shrinker {
 public:
  Shrinker(Grader& grader, std::function<bool(const Case&)> isAllowed)
      : grader_(grader), isAllowed_(std::move(isAllowed)) {}

  Task<Shrunk> run(GradedRun failed) {
    verdict_ = failed.verdict;
    shrunk_.trail.push_back(std::move(failed));
    // Each attempt that keeps a time-out costs a whole wait, and the border it would find is blurred.
    const bool isCoarse = verdict_ == Verdict::timeout;
    for (size_t steps = 0; steps < shrunk_.trail.size();) {
      steps = shrunk_.trail.size();
      shrunk_.isExhaustive = false;
      co_await halve(isCoarse);
      if (isCoarse || !grader_.hasTime()) break;
      if (steps == shrunk_.trail.size()) co_await sweep();
    }
    co_return std::move(shrunk_);
  }

 private:
  const Case& best() const { return shrunk_.trail.back().file.front(); }
  std::vector<Cut> cuts() const { return problem_.trials.cuts(best()); }
  bool canTry(const Case& numbers) const {
    return problem_.format.isValid(numbers) && (!isAllowed_ || isAllowed_(numbers));
  }

  bool adopt(GradedRun graded) {
    if (graded.verdict != verdict_ || graded.file.size() > 1) return false;
    shrunk_.trail.push_back(std::move(graded));
    return true;
  }

  // Takes each cut whole, or else powers of two off it. That finds a threshold in few runs, and keeps a
  // gap's parity.
  Task<> halve(bool isCoarse) {
    for (size_t i = 0; i < cuts().size(); ++i) {
      // A list that has become shorter has fewer cuts.
      for (int64_t amount = cuts()[i].most; amount > 0 && i < cuts().size();
           amount = isCoarse ? 0 : powerOfTwoBelow(amount)) {
        const Cut cut = cuts()[i];
        const Case candidate = minus(best(), cut, amount);
        if (amount > cut.most || !canTry(candidate) || !grader_.hasTime()) continue;
        GradedRun graded = co_await grader_.gradeAlone(candidate);
        adopt(std::move(graded));
      }
    }
  }

  static int64_t powerOfTwoBelow(int64_t amount) {
    return static_cast<int64_t>(std::bit_floor(static_cast<std::uint64_t>(amount - 1)));
  }

  // Every single cut, and pairs of short ones: a row and a column often have to go together.
  std::vector<Case> neighbours() {
    std::vector<Case> found;
    const std::vector<Cut> all = cuts();
    for (size_t i = 0; i < all.size(); ++i) {
      const int64_t stride = all[i].most / (amountsPerCut + 1) + 1;
      if (stride > 1) shrunk_.isExhaustive = false;
      for (int64_t amount = all[i].most; amount > 0; amount -= stride) {
        found.push_back(minus(best(), all[i], amount));
      }
      for (size_t j = 0; j < i; ++j) addPairs(found, all[i], all[j]);
    }
    std::erase_if(found, [this](const Case& numbers) { return !canTry(numbers); });
    sortBySize(problem_, found);
    return found;
  }

  void addPairs(std::vector<Case>& found, const Cut& first, const Cut& second) const {
    for (int64_t a = 1; a <= std::min(first.most, amountsPerPairedCut); ++a) {
      for (int64_t b = 1; b <= std::min(second.most, amountsPerPairedCut); ++b) {
        found.push_back(minus(minus(best(), first, a), second, b));
      }
    }
    // Where a failure lies on a cone's edge, long runs must go in the ratio of two rows to a column.
    for (int64_t amount = 2 * amountsPerPairedCut; amount <= std::min(first.most, second.most); amount *= 2) {
      for (const auto& [a, b] : {std::pair{amount, amount}, {amount, amount / 2}, {amount / 2, amount}}) {
        found.push_back(minus(minus(best(), first, a), second, b));
      }
    }
  }

  // Tries the neighbours a whole file at a time, smallest first, until one is adopted.
  Task<> sweep() {
    shrunk_.isExhaustive = true;
    const std::vector<TestFile> files = grader_.splitIntoFiles(neighbours());
    const size_t stride = files.size() / (filesPerSweep + 1) + 1;
    if (stride > 1) shrunk_.isExhaustive = false;
    for (size_t i = 0; i < files.size(); i += stride) {
      if (!grader_.hasTime()) {
        shrunk_.isExhaustive = false;
        break;
      }
      GradedRun graded = co_await grader_.grade(files[i]);
      if (graded.verdict == Verdict::passed) continue;
      if (graded.verdict == verdict_) graded = co_await narrow(grader_, std::move(graded));
      const bool isStuck = graded.verdict == Verdict::timeout;
      if (adopt(std::move(graded))) break;
      shrunk_.isExhaustive = false;
      if (isStuck) break;
    }
  }

  Grader& grader_;
  const Problem& problem_ = grader_.problem();
  Verdict verdict_ = Verdict::passed;
  std::function<bool(const Case&)> isAllowed_;
  Shrunk shrunk_;
};

}  // namespace

Task<Shrunk> shrink(Grader& grader, GradedRun failed, std::function<bool(const Case&)> isAllowed) {
  Shrinker shrinker(grader, std::move(isAllowed));
  co_return co_await shrinker.run(std::move(failed));
}

}  // namespace chipboard
