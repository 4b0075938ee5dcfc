#include "tester/groups/search.hpp"

#include <cmath>
#include <numeric>

#include "text/format.hpp"

namespace chipboard::groups {
namespace {

constexpr int mostConditions = 5;
constexpr int mostConditionsIfFlawed = 3;
// How many unfinished descriptions are carried on to the next condition, by each of two rankings.
constexpr size_t beamWidth = 30;

// A description is worth the wrong cases that it covers, and loses that quickly with each right one. Among
// flawless ones the simpler wins a tie, but any other must pay for each condition.
double merit(Coverage coverage, double complexity) {
  const double cube = coverage.precision() * coverage.precision() * coverage.precision();
  return coverage.wrong * cube * cube / (1 + complexity * (coverage.right == 0 ? 1e-6 : 0.03));
}

// How promising a description is, if more conditions may follow.
double promise(Coverage coverage, Coverage all) {
  return coverage.wrong * std::log(coverage.precision() / all.precision());
}

Coverage coverageOf(const Example& example) { return example.isWrong ? Coverage{1, 0} : Coverage{0, 1}; }

// A few failures have much in common, all the more if they mirror each other. But the size at which they
// begin is worth knowing, and there are few sizes to choose from.
bool mayBeChance(const Condition& condition, Coverage before, Coverage after) {
  const double evidence = after.wrong * std::log(after.precision() / before.precision());
  return evidence < (condition.isThreshold() ? 3 : 2 * condition.complexity());
}

// A beam search, one condition at a time.
class Search {
 public:
  Search(std::span<const Example> sample, std::span<const Column> columns, std::span<const size_t> rows,
         Aim aim)
      : sample_(sample), columns_(columns), rows_(rows), aim_(aim), all_(groups::coverageOf(sample, rows)) {}

  Candidate run() {
    best_ = {.coverage = all_};
    std::vector<Candidate> beam{best_};
    for (int depth = 0; depth < (aim_ == Aim::flawless ? mostConditions : mostConditionsIfFlawed); ++depth) {
      for (const Candidate& parent : beam) extend(parent);
      if (best_.coverage == Coverage{all_.wrong, 0}) break;
      // A further condition can only lose wrong cases.
      std::erase_if(unfinished_, [this](const Candidate& each) {
        return each.coverage.wrong < (aim_ == Aim::outline ? 0 : worth(best_.coverage, best_.complexity));
      });
      beam.clear();
      takeBest(beam, [this](const Candidate& each) { return promise(each.coverage, all_); });
      takeBest(beam, [](const Candidate& each) { return merit(each.coverage, each.complexity); });
      unfinished_.clear();
    }
    return best_;
  }

 private:
  struct Option {
    Interval values;
    Coverage coverage;
  };

  double worth(Coverage coverage, double complexity) const {
    if (aim_ == Aim::good) return merit(coverage, complexity);
    // Each condition of an outline must rule out about a third of the cases that are left.
    if (aim_ == Aim::outline) {
      constexpr double few = 5;  // ruling out so few proves nothing
      return coverage.wrong < all_.wrong
                 ? 0
                 : std::log((all_.right + few) / (coverage.right + few)) - 0.05 * complexity;
    }
    return coverage.right == 0 ? merit(coverage, complexity) : 0;
  }

  void extend(const Candidate& parent) {
    std::vector<size_t> rows(rows_.begin(), rows_.end());
    for (const Condition& condition : parent.description.conditions) {
      rows = rowsWhere(condition, columns_, rows);
    }
    std::vector<Coverage> coverages;
    for (const Column& column : columns_) {
      const bool isPartial = column.values.front() == notApplicable;
      // A limit on a number that some cases lack would narrow an outline without saying how.
      if (aim_ == Aim::outline && isPartial && column.term->kind == Term::Kind::measure) continue;
      coverages.assign(column.values.size(), {});
      for (const size_t row : rows) {
        coverages[column.ranks[row]] = coverages[column.ranks[row]] + coverageOf(sample_[row]);
      }
      if (isPartial) coverages.front() = {};
      for (const Option& option : optionsFor(column, coverages)) consider(parent, *column.term, option);
    }
  }

  // The best value, upper limit and lower limit by each ranking. Limits lie on wrong cases.
  std::vector<Option> optionsFor(const Column& column, std::span<const Coverage> coverages) const {
    const Term& term = *column.term;
    const bool isFact = term.kind == Term::Kind::fact;
    std::vector<Option> options(isFact ? 0 : 9);
    std::array<double, 9> scores{};
    const Coverage total = std::accumulate(coverages.begin(), coverages.end(), Coverage());
    Coverage before;
    for (size_t rank = 0; rank < coverages.size(); before = before + coverages[rank++]) {
      const int64_t value = column.values[rank];
      if (coverages[rank].wrong == 0) continue;
      const std::array<Option, 3> shapes{{{{value, value}, coverages[rank]},
                                          {{anyValue.first, value}, before + coverages[rank]},
                                          {{value, anyValue.last}, total - before}}};
      if (isFact && (value == 1 || !term.otherWords.empty())) options.push_back(shapes[0]);
      for (size_t i = 0; !isFact && i < options.size(); ++i) {
        const Option& shape = shapes[i / 3];
        if (!canSay(term, shape.values)) continue;
        const double score = scoreOf(shape.coverage, i % 3);
        if (score <= scores[i]) continue;
        scores[i] = score;
        options[i] = shape;
      }
    }
    return options;
  }

  double scoreOf(Coverage coverage, size_t ranking) const {
    if (ranking == 0) return merit(coverage, 0);
    return ranking == 1 ? promise(coverage, all_) : worth(coverage, 0);
  }

  // A comparison's outermost values stand for all beyond them, so a range cannot end there.
  static bool canSay(const Term& term, Interval values) {
    return term.kind != Term::Kind::comparison ||
           (values.first != -Term::farApart && values.last != Term::farApart);
  }

  // A little against the vocabulary's later terms, to break ties. An outline has near ties, too.
  double lateness(const Description& description) const {
    double places = 0;
    for (const Condition& each : description.conditions) {
      places += static_cast<double>(each.term - columns_.front().term);
    }
    return places * (aim_ == Aim::outline ? 0.05 : 0.001);
  }

  void consider(const Candidate& parent, const Term& term, const Option& option) {
    if (option.coverage.wrong == 0 || option.coverage.right == parent.coverage.right) return;
    if (aim_ == Aim::outline && option.coverage.wrong < all_.wrong) return;
    Candidate candidate{parent.description, option.coverage};
    candidate.description.add({&term, option.values});
    if (std::ranges::any_of(candidate.description.conditions, &Condition::isArbitrary)) return;
    if (aim_ == Aim::outline && mayBeChance({&term, option.values}, parent.coverage, option.coverage)) return;
    candidate.complexity = candidate.description.complexity() + lateness(candidate.description);
    if (worth(candidate.coverage, candidate.complexity) > worth(best_.coverage, best_.complexity)) {
      best_ = candidate;
    }
    if (candidate.coverage.right > 0) unfinished_.push_back(std::move(candidate));
  }

  // Equal coverages are nearly always the same cases in other words, so only the simplest is taken.
  void takeBest(std::vector<Candidate>& beam, const auto& score) {
    std::vector<double> scores = mapped<double>(
        unfinished_, [&](const Candidate& each) { return score(each) / (1 + 1e-6 * each.complexity); });
    for (size_t taken = 0; taken < beamWidth && !unfinished_.empty(); ++taken) {
      const auto top = std::ranges::max_element(scores);
      if (*top <= 0) return;
      const Candidate& chosen = unfinished_[static_cast<size_t>(top - scores.begin())];
      if (std::ranges::find(beam, chosen.coverage, &Candidate::coverage) == beam.end()) {
        beam.push_back(chosen);
      }
      for (size_t i = 0; i < scores.size(); ++i) {
        if (unfinished_[i].coverage == chosen.coverage) scores[i] = 0;
      }
    }
  }

  std::span<const Example> sample_;
  std::span<const Column> columns_;
  std::span<const size_t> rows_;
  Aim aim_;
  Coverage all_;
  Candidate best_;
  std::vector<Candidate> unfinished_;
};

}  // namespace

Column columnOf(const Term& term, std::span<const Example> sample) {
  const auto all =
      mapped<int64_t>(sample, [&](const Example& example) { return term.valueIn(example.numbers); });
  Column column{&term, all};
  std::ranges::sort(column.values);
  column.values.erase(std::ranges::unique(column.values).begin(), column.values.end());
  for (const int64_t value : all) {
    column.ranks.push_back(
        static_cast<std::uint32_t>(std::ranges::lower_bound(column.values, value) - column.values.begin()));
  }
  return column;
}

std::vector<size_t> rowsWhere(const Condition& condition, std::span<const Column> columns,
                              std::span<const size_t> rows) {
  const Column& column = columns[static_cast<size_t>(condition.term - columns.front().term)];
  std::vector<size_t> fitting;
  for (const size_t row : rows) {
    if (condition.values.contains(column.values[column.ranks[row]])) fitting.push_back(row);
  }
  return fitting;
}

Coverage coverageOf(std::span<const Example> sample, std::span<const size_t> rows) {
  Coverage all;
  for (const size_t row : rows) all = all + coverageOf(sample[row]);
  return all;
}

Candidate findBest(std::span<const Example> sample, std::span<const Column> columns,
                   std::span<const size_t> rows, Aim aim) {
  return Search(sample, columns, rows, aim).run();
}

}  // namespace chipboard::groups
