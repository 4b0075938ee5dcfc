#include "tester/groups/describe.hpp"

#include <cmath>

#include "tester/groups/search.hpp"
#include "text/format.hpp"

namespace chipboard {
namespace {

using groups::Aim;
using groups::Candidate;
using groups::Coverage;

constexpr size_t mostDescriptions = 4;
constexpr double nearlyFlawless = 0.9;  // the share of a description's cases that are wrong

// Two plain conditions, such as a fact and a limit.
constexpr double shortComplexity = 14;

// The logarithm of how much likelier these cases are with the description than without.
double evidenceFor(Coverage coverage, Coverage all) {
  const auto ofKind = [&](int count, int ofAll) {
    return count == 0 ? 0 : count * std::log(1.0 * count * all.size() / coverage.size() / ofAll);
  };
  return ofKind(coverage.wrong, all.wrong) + ofKind(coverage.right, all.right);
}

double complexityOf(std::span<const Description> descriptions) {
  double sum = 0;
  for (const Description& description : descriptions) sum += description.complexity();
  return sum;
}

class Describer {
 public:
  Describer(const Vocabulary& vocabulary, std::span<const Example> sample)
      : sample_(sample),
        columns_(mapped<groups::Column>(vocabulary,
                                        [&](const Term& term) { return groups::columnOf(term, sample); })),
        allWrong_(std::ranges::count(sample, true, &Example::isWrong)) {}

  std::vector<Description> run() const {
    std::optional<std::vector<Description>> exact = ifExact(cover(Aim::flawless));
    if (exact && complexityOf(*exact) <= shortComplexity) return *exact;
    // The largest flawless description may be a patchwork, where shorter ones would account for everything.
    std::vector<Description> rough = cover(Aim::good);
    const std::optional<std::vector<Description>> shorter = ifExact(rough);
    if (shorter && (!exact || complexityOf(*shorter) < complexityOf(*exact))) return *shorter;
    if (exact) return *exact;
    // What is left when the bugs that can be named are taken out gets one outline, and no fragments.
    std::vector<Description> named;
    for (const Description& description : rough) {
      if (named.size() + 1 == mostDescriptions || !namesABug(description, named)) break;
      named.push_back(description);
    }
    if (wrongBeside(named) == 0) return named;
    std::optional<Description> outline = outlineBeside(named);
    if (!outline) return rough;
    // A long or limited description within the outline is a fragment of the same bug.
    const int outside = wrongBeside({&*outline, 1});
    std::erase_if(named, [&](const Description& each) {
      const bool isPlain =
          each.conditions.size() <= 2 && std::ranges::none_of(each.conditions, &Condition::hasLargeNumber);
      return !isPlain && wrongBeside(std::array{*outline, each}) == outside;
    });
    named.push_back(std::move(*outline));
    return named;
  }

 private:
  // The right cases, and the wrong ones that fit none of the descriptions.
  std::vector<size_t> rowsBeside(std::span<const Description> found) const {
    std::vector<size_t> rows;
    for (size_t row = 0; row < sample_.size(); ++row) {
      const auto fits = [&](const Description& each) { return each.fits(sample_[row].numbers); };
      if (!sample_[row].isWrong || std::ranges::none_of(found, fits)) rows.push_back(row);
    }
    return rows;
  }

  int wrongBeside(std::span<const Description> found) const {
    return groups::coverageOf(sample_, rowsBeside(found)).wrong;
  }

  // Simplified, if they fit just the wrong cases.
  std::optional<std::vector<Description>> ifExact(std::vector<Description> found) const {
    const auto isMisdescribed = [&](const Example& example) {
      const auto fits = [&](const Description& each) { return each.fits(example.numbers); };
      return std::ranges::any_of(found, fits) != example.isWrong;
    };
    if (std::ranges::any_of(sample_, isMisdescribed)) return std::nullopt;
    return simplified(std::move(found));
  }

  // Each is the best for the wrong cases that the earlier ones leave.
  std::vector<Description> cover(Aim aim) const {
    std::vector<Description> found;
    while (found.size() < mostDescriptions) {
      const std::vector<size_t> rows = rowsBeside(found);
      if (groups::coverageOf(sample_, rows).wrong == 0) break;
      const Candidate best = findBest(sample_, columns_, rows, aim);
      if ((aim == Aim::flawless && best.coverage.right > 0) || !isConvincing(best, rows)) break;
      found.push_back(best.description);
    }
    return found;
  }

  bool isConvincing(const Candidate& candidate, std::span<const size_t> rows) const {
    const auto& [description, coverage, complexity] = candidate;
    if (coverage.wrong < 2 || coverage.wrong < coverage.right) return false;
    if (description.conditions.empty()) return coverage.precision() >= nearlyFlawless;
    // A short file cannot rule out chance, but a short, flawless description of many failures still helps.
    const bool isShort = description.complexity() <= shortComplexity;
    if (coverage.right == 0 && isShort && int64_t{4} * coverage.wrong >= allWrong_) return true;
    const Coverage all = groups::coverageOf(sample_, rows);
    if (coverage.wrong <= 2 || coverage.precision() <= all.precision()) return false;
    return evidenceFor(coverage, all) > complexity && !ridesOnOneCondition(candidate, rows);
  }

  // Where one condition leaves few cases, some others always pick the failures out of them. The others must
  // earn their place twice over, because failures often come in pairs that mirror each other. A condition
  // that is nearly the whole description is different: the others only trim its few exceptions.
  bool ridesOnOneCondition(const Candidate& candidate, std::span<const size_t> rows) const {
    const auto& [description, coverage, complexity] = candidate;
    return std::ranges::any_of(description.conditions, [&](const Condition& condition) {
      const Coverage left = groups::coverageOf(sample_, rowsWhere(condition, columns_, rows));
      if (left.precision() >= nearlyFlawless) return false;
      const double evidence = evidenceFor(coverage, left) + evidenceFor(left - coverage, left);
      return evidence < 2 * (description.complexity() - condition.complexity());
    });
  }

  // An early description may have been bent to fit cases that a later one accounts for.
  std::vector<Description> simplified(std::vector<Description> found) const {
    for (size_t i = 0; found.size() > 1 && i < found.size();) {
      std::vector<Description> others = found;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
      const std::vector<size_t> rows = rowsBeside(others);
      const Coverage own{groups::coverageOf(sample_, rows).wrong, 0};
      if (own.wrong == 0) {
        found = std::move(others);
        continue;
      }
      const Candidate best = findBest(sample_, columns_, rows, Aim::flawless);
      if (best.coverage == own && best.description.complexity() < found[i].complexity()) {
        found[i] = best.description;
      }
      ++i;
    }
    return found;
  }

  // It has hardly an exception, and accounts for many failures. A large limit that leaves many failures out
  // is only where they thin out.
  bool namesABug(const Description& description, std::span<const Description> earlier) const {
    std::vector<size_t> rows = rowsBeside(earlier);
    std::erase_if(rows, [&](size_t row) { return !description.fits(sample_[row].numbers); });
    const Coverage coverage = groups::coverageOf(sample_, rows);
    const double share =
        std::ranges::any_of(description.conditions, &Condition::hasLargeNumber) ? 0.75 : 0.25;
    return coverage.precision() >= 0.95 && coverage.wrong >= share * static_cast<double>(allWrong_);
  }

  std::optional<Description> outlineBeside(std::span<const Description> named) const {
    const std::vector<size_t> rows = rowsBeside(named);
    if (groups::coverageOf(sample_, rows).wrong <= 2) return {};
    Candidate best = findBest(sample_, columns_, rows, Aim::outline);
    if (best.description.conditions.empty()) return {};
    best.description.isOutline = true;
    return best.description;
  }

  std::span<const Example> sample_;
  std::vector<groups::Column> columns_;
  int64_t allWrong_;
};

}  // namespace

std::vector<Description> describeFailures(const Vocabulary& vocabulary, std::span<const Example> sample) {
  return Describer(vocabulary, sample).run();
}

}  // namespace chipboard
