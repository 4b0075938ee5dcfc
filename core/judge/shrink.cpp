#include "judge/shrink.hpp"

#include <bit>

namespace chipboard {
namespace {

// A sweep tries every amount of a cut up to this long, and as many spread over a longer one.
constexpr int64_t amountsPerCut = 100'000;
constexpr int64_t amountsPerPairedCut = 16;
constexpr size_t filesPerSweep = 40;

Case minus(Case numbers, const Cut& cut, int64_t amount) {
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] -= cut.step[i] * amount;
  return numbers;
}

class Shrinker {
 public:
  Shrinker(Examiner& examiner, const Case& numbers, Verdict verdict)
      : examiner_(examiner), game_(examiner.game()), verdict_(verdict), best_(numbers) {}

  Shrunk run() {
    // Each attempt that keeps a time-out costs a whole wait, and the border it would find is blurred.
    if (verdict_ == Verdict::timeout) {
      for (size_t i = 0; i < cuts().size(); ++i) tryCut(i, cuts()[i].most);
      return {best_, false};
    }
    while (halve() || sweep()) {
    }
    return {best_, isExhaustive_};
  }

 private:
  std::vector<Cut> cuts() const { return game_.trials.cuts(best_); }

  bool adopt(const Case& candidate) {
    if (!game_.format.isValid(candidate) || examiner_.examineAlone(candidate).verdict != verdict_) {
      return false;
    }
    best_ = candidate;
    return true;
  }

  bool tryCut(size_t index, int64_t amount) {
    const Cut cut = cuts()[index];
    return Interval{1, cut.most}.contains(amount) && adopt(minus(best_, cut, amount));
  }

  // Takes powers of two off each cut. That finds a threshold in few runs, and keeps a gap's parity.
  bool halve() {
    const Case before = best_;
    for (size_t i = 0; i < cuts().size(); ++i) {
      const int64_t most = cuts()[i].most;
      if (most == 0 || tryCut(i, most)) continue;
      for (auto amount = std::bit_floor(static_cast<std::uint64_t>(most)); amount > 0; amount /= 2) {
        tryCut(i, static_cast<int64_t>(amount));
      }
    }
    return best_ != before;
  }

  // Every single cut, and pairs of short ones: a row and a column often have to go together.
  std::vector<Case> neighbours() {
    std::vector<Case> found;
    const std::vector<Cut> all = cuts();
    for (size_t i = 0; i < all.size(); ++i) {
      const int64_t stride = all[i].most / (amountsPerCut + 1) + 1;
      isExhaustive_ = isExhaustive_ && stride == 1;
      for (int64_t amount = all[i].most; amount > 0; amount -= stride) {
        found.push_back(minus(best_, all[i], amount));
      }
      for (size_t j = 0; j < i; ++j) addPairs(found, all[i], all[j]);
    }
    std::erase_if(found, [this](const Case& numbers) { return !game_.format.isValid(numbers); });
    std::ranges::sort(found, {}, [this](const Case& numbers) { return sizeOf(game_, numbers); });
    return found;
  }

  void addPairs(std::vector<Case>& found, const Cut& first, const Cut& second) const {
    for (int64_t a = 1; a <= std::min(first.most, amountsPerPairedCut); ++a) {
      for (int64_t b = 1; b <= std::min(second.most, amountsPerPairedCut); ++b) {
        found.push_back(minus(minus(best_, first, a), second, b));
      }
    }
    // Where a failure lies on a cone's edge, long runs must go in the ratio of two rows to a column.
    for (int64_t amount = 2 * amountsPerPairedCut; amount <= std::min(first.most, second.most); amount *= 2) {
      for (const auto& [a, b] : {std::pair{amount, amount}, {amount, amount / 2}, {amount / 2, amount}}) {
        found.push_back(minus(minus(best_, first, a), second, b));
      }
    }
  }

  bool adoptFrom(const TestFile& file) {
    const Exam exam = examiner_.examine(file);
    if (exam.verdict == Verdict::passed) return false;
    if (exam.verdict != Verdict::wrongAnswer) {
      const TestFile part = exam.verdict == verdict_ ? narrow(examiner_, file, verdict_) : TestFile();
      if (part.size() == 1 && adopt(part[0])) return true;
    } else {
      const auto failures =
          std::span(exam.report.failures).first(std::min<size_t>(exam.report.failures.size(), 20));
      if (verdict_ != Verdict::wrongAnswer) return false;
      if (std::ranges::any_of(failures, [&](size_t index) { return adopt(file[index]); })) return true;
    }
    isExhaustive_ = false;
    return false;
  }

  // Tries the neighbours a whole file at a time, smallest first.
  bool sweep() {
    isExhaustive_ = true;
    const std::vector<TestFile> files = dealIntoFiles(game_.trials, neighbours());
    const size_t stride = files.size() / (filesPerSweep + 1) + 1;
    isExhaustive_ = isExhaustive_ && stride == 1;
    for (size_t i = 0; i < files.size(); i += stride) {
      if (adoptFrom(files[i])) return true;
    }
    return false;
  }

  Examiner& examiner_;
  const Game& game_;
  Verdict verdict_;
  Case best_;
  bool isExhaustive_ = false;
};

// Cuts the file into about so many parts, and keeps the first that fails on its own.
bool keepOnePart(Examiner& examiner, TestFile& file, Verdict verdict, size_t parts) {
  const size_t length = (file.size() + parts - 1) / parts;
  for (size_t start = 0; start < file.size(); start += length) {
    const auto part = std::span(file).subspan(start, std::min(length, file.size() - start));
    if (examiner.examine(part).verdict != verdict) continue;
    file = TestFile(part.begin(), part.end());
    return true;
  }
  return false;
}

// Drops runs of cases that the failure does not need, within a budget of runs.
void dropUnneeded(Examiner& examiner, TestFile& file, Verdict verdict) {
  const int64_t lastRun = examiner.runs() + 120;
  for (size_t length = file.size() / 2; length > 0; length /= 2) {
    for (size_t start = 0; start < file.size() && length < file.size() && examiner.runs() < lastRun;) {
      TestFile rest = file;
      const auto from = rest.begin() + static_cast<std::ptrdiff_t>(start);
      rest.erase(from, from + static_cast<std::ptrdiff_t>(std::min(length, file.size() - start)));
      if (examiner.examine(rest).verdict == verdict) {
        file = rest;
      } else {
        start += length;
      }
    }
  }
}

}  // namespace

Shrunk shrink(Examiner& examiner, Case numbers, Verdict verdict) {
  return Shrinker(examiner, numbers, verdict).run();
}

TestFile narrow(Examiner& examiner, TestFile file, Verdict verdict) {
  if (file.size() == 1 || examiner.examineAlone(file[0]).verdict == verdict) return {file[0]};
  // A run that passes is quick and one that times out is not, so time-outs take fewer, wider steps.
  const size_t parts = verdict == Verdict::timeout ? 24 : 4;
  while (file.size() > 1 && keepOnePart(examiner, file, verdict, parts)) {
  }
  if (verdict != Verdict::timeout) dropUnneeded(examiner, file, verdict);
  return file;
}

}  // namespace chipboard
