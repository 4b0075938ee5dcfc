#include "tester/groups/describe.hpp"

#include "search/cover.hpp"
#include "text/format.hpp"

namespace chipboard {
namespace {

using search::Rows;
using search::Rule;

// Two plain conditions, such as a fact and a limit. A short file cannot rule out chance, but so short a
// description of its failures still helps.
constexpr double shortComplexity = 14.5;

class Describer {
 public:
  Describer(const Vocabulary& vocabulary, std::span<const Example> examples)
      : sample_(examples.size(),
                [this](const search::Condition& condition) {
                  return costOf(conditionFor(condition), condition.feature);
                }),
        wrong_(search::noRows(examples.size())),
        right_(wrong_) {
    for (size_t row = 0; row < examples.size(); ++row) {
      search::addRow(examples[row].isWrong ? wrong_ : right_, row);
    }
    for (const Term& term : vocabulary) {
      addTerm(term, mapped<int64_t>(examples,
                                    [&](const Example& example) { return term.valueIn(example.numbers); }));
    }
  }

  std::vector<Description> run() const {
    const std::vector<Rule> rules = search::findCover(sample_, wrong_, right_);
    // All the failures of an exact cover count, however few its last rule has. Beside an outline, a rule that
    // has few is only a fragment of the same bug.
    const int all = search::countRows(wrong_);
    const bool isExact = search::coversAll(rules, wrong_);
    std::vector<Description> found;
    Rows left = wrong_;
    for (const Rule& rule : rules) {
      const int own = search::countRows(search::both(left, rule.rows));
      if (!isConvincing(rule, own, left) || (!isExact && 2 * own < all && rule.cost > shortComplexity) ||
          (!isExact && 4 * own < all)) {
        break;
      }
      found.push_back(descriptionOf(rule));
      left = search::without(std::move(left), rule.rows);
    }
    if (search::countRows(left) <= 2) return found;
    const Rule outline = search::findOutline(sample_, left, right_);
    if (outline.conditions.empty()) return found;
    found.push_back(descriptionOf(outline));
    found.back().isOutline = true;
    return found;
  }

 private:
  // A fact is two tests, if its opposite is worth saying.
  void addTerm(const Term& term, std::span<const int64_t> values) {
    if (term.kind != Term::Kind::fact) {
      features_.push_back({&term, anyValue});
      return sample_.addMeasure(values);
    }
    for (int64_t truth = 1; truth >= (term.otherWords.empty() ? 1 : 0); --truth) {
      Rows holds = search::noRows(values.size());
      for (size_t row = 0; row < values.size(); ++row) {
        if (values[row] == truth) search::addRow(holds, row);
      }
      features_.push_back({&term, {truth, truth}});
      sample_.addTest(holds, costOf(features_.back(), features_.size() - 1));
    }
  }

  // A trifle against the vocabulary's later terms breaks ties.
  static double costOf(const Condition& condition, size_t feature) {
    if (!condition.canBeSaid()) return std::numeric_limits<double>::infinity();
    return condition.complexity() + 0.001 * static_cast<double>(feature);
  }

  Condition conditionFor(const search::Condition& found) const {
    const Condition& feature = features_[found.feature];
    return {feature.term, intersection(feature.values, found.values)};
  }

  Description descriptionOf(const Rule& rule) const {
    Description description;
    for (const search::Condition& condition : rule.conditions) description.add(conditionFor(condition));
    return description;
  }

  bool isConvincing(const Rule& rule, int own, const Rows& left) const {
    if (own < 2) return false;
    if (rule.cost <= shortComplexity && 4 * own >= search::countRows(wrong_)) return true;
    return search::evidenceFor({own, 0}, {search::countRows(left), search::countRows(right_)}) >
           search::caution * rule.cost;
  }

  std::vector<Condition> features_;
  search::Sample sample_;
  Rows wrong_;
  Rows right_;
};

}  // namespace

std::vector<Description> describeFailures(const Vocabulary& vocabulary, std::span<const Example> sample) {
  return Describer(vocabulary, sample).run();
}

}  // namespace chipboard
