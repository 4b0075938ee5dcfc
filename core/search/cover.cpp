#include "search/cover.hpp"

#include <bit>
#include <cmath>
#include <optional>

namespace chipboard::search {
namespace {

// One more condition on a rule.
struct Step {
  size_t parent = 0;
  Condition condition;
  Coverage coverage;
  double cost = 0;
  double score = 0;
};

// The best few steps. Equal coverages are nearly always the same cases in other words, so only the best of
// them is kept.
class Shortlist {
 public:
  explicit Shortlist(size_t size) : size_(size) {}

  const std::vector<Step>& steps() const { return steps_; }
  bool mayTake(double score) const { return steps_.size() < size_ || score > steps_.back().score; }

  void offer(const Step& step) {
    if (!mayTake(step.score)) return;
    const auto same = std::ranges::find(steps_, step.coverage, &Step::coverage);
    if (same != steps_.end() && same->score >= step.score) return;
    if (same != steps_.end()) steps_.erase(same);
    steps_.insert(std::ranges::upper_bound(steps_, step.score, std::greater(), &Step::score), step);
    if (steps_.size() > size_) steps_.pop_back();
  }

 private:
  size_t size_;
  std::vector<Step> steps_;
};

// A second condition on a measure narrows the first.
double costWith(const Sample& sample, const Rule& rule, const Condition& added) {
  const auto same = std::ranges::find(rule.conditions, added.feature, &Condition::feature);
  if (same == rule.conditions.end()) return rule.cost + sample.costOf(added);
  return rule.cost - sample.costOf(*same) +
         sample.costOf({added.feature, intersection(same->values, added.values)});
}

Rule ruleWith(const Sample& sample, Rule rule, const Condition& added) {
  rule.cost = costWith(sample, rule, added);
  rule.rows = both(std::move(rule.rows), sample.rowsOf(added));
  const auto same = std::ranges::find(rule.conditions, added.feature, &Condition::feature);
  if (same == rule.conditions.end()) {
    rule.conditions.push_back(added);
  } else {
    same->values = intersection(same->values, added.values);
  }
  return rule;
}

Rule ruleForAll(const Rows& like) { return {.rows = Rows(like.size(), ~std::uint64_t{0})}; }

// A later condition may have made an earlier one needless.
Rule trimmed(const Sample& sample, Rule rule, const Rows& unwanted) {
  for (size_t dropped = rule.conditions.size(); dropped-- > 0;) {
    Rule shorter = ruleForAll(unwanted);
    for (size_t i = 0; i < rule.conditions.size(); ++i) {
      if (i != dropped) shorter = ruleWith(sample, std::move(shorter), rule.conditions[i]);
    }
    if (countRows(both(shorter.rows, unwanted)) == 0) rule = std::move(shorter);
  }
  return rule;
}

// A beam search, one condition at a time. It gives the best rules of each length that hold for no unwanted
// row.
std::vector<Rule> findRules(const Sample& sample, const Rows& wanted, const Rows& unwanted, Effort effort) {
  const Coverage all{countRows(wanted), countRows(unwanted)};
  std::vector<double> logarithms(static_cast<size_t>(all.wanted + all.unwanted) + 1);
  for (size_t i = 1; i < logarithms.size(); ++i) logarithms[i] = std::log(i);
  const auto logShare = [&](Coverage of) {
    return logarithms[static_cast<size_t>(of.wanted)] -
           logarithms[static_cast<size_t>(of.wanted) + static_cast<size_t>(of.unwanted)];
  };
  // How much less surprising the rule makes the wanted rows that it holds for.
  const auto gain = [&, usual = logShare(all)](Coverage of) { return of.wanted * (logShare(of) - usual); };
  const auto wantedIfFlawless = [](Coverage of) { return of.unwanted == 0 ? of.wanted : 0.0; };
  const std::array<std::function<double(Coverage)>, 2> merits{gain, wantedIfFlawless};

  std::vector<Rule> found;
  std::vector<Rule> beam{ruleForAll(wanted)};
  int mostCovered = 0;
  for (size_t length = 1; length <= effort.mostConditions && !beam.empty() && mostCovered < all.wanted;
       ++length) {
    Shortlist finished(effort.beamWidth);
    Shortlist unfinished(effort.beamWidth);
    for (size_t parent = 0; parent < beam.size(); ++parent) {
      const Rule& rule = beam[parent];
      sample.forEachCondition(both(wanted, rule.rows), both(unwanted, rule.rows), merits,
                              [&](const Condition& condition, Coverage coverage) {
                                Shortlist& list = coverage.unwanted == 0 ? finished : unfinished;
                                if (!list.mayTake(gain(coverage) - rule.cost)) return;
                                const double cost = costWith(sample, rule, condition);
                                if (std::isfinite(cost)) {
                                  list.offer({parent, condition, coverage, cost, gain(coverage) - cost});
                                }
                              });
    }
    for (const Step& step : finished.steps()) {
      found.push_back(trimmed(sample, ruleWith(sample, beam[step.parent], step.condition), unwanted));
      mostCovered = std::max(mostCovered, step.coverage.wanted);
    }
    std::vector<Rule> next;
    for (const Step& step : unfinished.steps()) {
      next.push_back(ruleWith(sample, beam[step.parent], step.condition));
    }
    beam = std::move(next);
  }
  return found;
}

// Branch and bound: some rule must hold for the first wanted row that is left.
class CheapestCover {
 public:
  CheapestCover(std::vector<Rule> rules, const Rows& wanted) {
    std::ranges::stable_sort(rules, {}, &Rule::cost);
    // A rule is of no use beside a cheaper one that holds for all of its rows.
    for (Rule& rule : rules) {
      const auto includesIt = [&, own = both(wanted, rule.rows)](const Rule& kept) {
        return countRows(without(own, kept.rows)) == 0;
      };
      if (std::ranges::none_of(rules_, includesIt)) rules_.push_back(std::move(rule));
    }
  }

  std::optional<std::vector<Rule>> find(const Rows& wanted, size_t mostRules) {
    extend(wanted, mostRules, 0);
    return best_;
  }

 private:
  void extend(const Rows& left, size_t rulesLeft, double cost) {
    const auto word = std::ranges::find_if(left, [](std::uint64_t bits) { return bits != 0; });
    if (word == left.end()) {
      best_.emplace();
      for (const Rule* rule : chosen_) best_->push_back(*rule);
      bestCost_ = cost;
      return;
    }
    const size_t row =
        64 * static_cast<size_t>(word - left.begin()) + static_cast<size_t>(std::countr_zero(*word));
    for (const Rule& rule : rules_) {
      if (rulesLeft == 0 || cost + rule.cost >= bestCost_ || stepsLeft_ == 0) return;
      if (!hasRow(rule.rows, row)) continue;
      --stepsLeft_;
      chosen_.push_back(&rule);
      extend(without(left, rule.rows), rulesLeft - 1, cost + rule.cost);
      chosen_.pop_back();
    }
  }

  std::vector<Rule> rules_;
  std::vector<const Rule*> chosen_;
  std::optional<std::vector<Rule>> best_;
  double bestCost_ = std::numeric_limits<double>::infinity();
  int stepsLeft_ = 100'000;  // among rules that only fit by chance, there would be no end of them
};

}  // namespace

std::vector<Rule> findCover(const Sample& sample, const Rows& wanted, const Rows& unwanted, Effort effort) {
  if (countRows(unwanted) == 0) return {ruleForAll(wanted)};
  std::vector<Rule> greedy;
  std::vector<Rule> all;
  for (Rows left = wanted; greedy.size() < effort.mostRules && countRows(left) > 0;) {
    const std::vector<Rule> found = findRules(sample, left, unwanted, effort);
    if (found.empty()) break;
    greedy.push_back(std::ranges::max(found, {}, [&](const Rule& rule) {
      return std::pair(countRows(both(left, rule.rows)), -rule.cost);
    }));
    left = without(std::move(left), greedy.back().rows);
    all.insert(all.end(), found.begin(), found.end());
  }
  std::vector<Rule> cover =
      CheapestCover(std::move(all), wanted).find(wanted, effort.mostRules).value_or(greedy);
  if (coversAll(cover, wanted)) {
    std::ranges::stable_sort(cover, std::greater(),
                             [&](const Rule& rule) { return countRows(both(wanted, rule.rows)); });
  }
  return cover;
}

bool coversAll(std::span<const Rule> rules, Rows wanted) {
  for (const Rule& rule : rules) wanted = without(std::move(wanted), rule.rows);
  return countRows(wanted) == 0;
}

Rule findOutline(const Sample& sample, const Rows& wanted, Rows unwanted) {
  // An outline is there to be short, so each condition must rule out a third of what the others let in.
  // Its first is worth knowing on less evidence, since it says where to look.
  constexpr size_t mostConditions = 3;
  Rule outline = ruleForAll(wanted);
  for (size_t length = 0; length < mostConditions; ++length) {
    const Coverage all{countRows(wanted), countRows(unwanted)};
    const auto ruledOut = [all](Coverage of) {
      return of.wanted == all.wanted ? all.unwanted - of.unwanted : 0.0;
    };
    Shortlist best(1);
    sample.forEachCondition(
        wanted, unwanted, std::array{std::function<double(Coverage)>(ruledOut)},
        [&](const Condition& condition, Coverage coverage) {
          const double cost = costWith(sample, outline, condition) - outline.cost;
          const double evidence = evidenceFor(coverage, all);
          if (3 * ruledOut(coverage) >= all.unwanted && evidence > (length == 0 ? 1 : caution) * cost) {
            best.offer({0, condition, coverage, cost, evidence - caution * cost});
          }
        });
    if (best.steps().empty()) break;
    outline = ruleWith(sample, std::move(outline), best.steps().front().condition);
    unwanted = both(std::move(unwanted), outline.rows);
  }
  return outline;
}

double evidenceFor(Coverage coverage, Coverage all) {
  const auto surprise = [](int wanted, int unwanted) {
    const auto ofKind = [&](int count) {
      return count == 0 ? 0 : count * std::log(1.0 * (wanted + unwanted) / count);
    };
    return ofKind(wanted) + ofKind(unwanted);
  };
  return surprise(all.wanted, all.unwanted) - surprise(coverage.wanted, coverage.unwanted) -
         surprise(all.wanted - coverage.wanted, all.unwanted - coverage.unwanted);
}

}  // namespace chipboard::search
