#include "lab/formula/check.hpp"

#include <set>

#include "lab/language/columns.hpp"

namespace chipboard::lab {
namespace {

// Collects starts until it has a column of them.
class Checker {
 public:
  Checker(const Numbering& numbering, const Expression& formula, const Goal& goal, size_t mostListed)
      : numbering_(numbering), formula_(formula), goal_(goal), mostListed_(mostListed) {}

  void add(const Spot& numbers, int64_t wanted) {
    for (size_t i = 0; i < numbers.size(); ++i) numbers_[i][rows_] = numbers[i];
    wanted_[rows_] = wanted;
    if (++rows_ == Evaluator::mostRows) flush();
  }

  FormulaCheck finish() {
    if (rows_ > 0) flush();
    for (const auto& [size, numbers] : smallest_) check_.smallestWrong.push_back(numbers);
    return check_;
  }

 private:
  void flush() {
    for (size_t i = 0; i < numbers_.size(); ++i) evaluator_.names[i] = {.values = numbers_[i].data()};
    evaluator_.rows = rows_;
    evaluator_.release(0);
    const Column given = evaluator_.evaluate(formula_);
    for (size_t row = 0; row < rows_; ++row) {
      if (!goal_.isMetBy(given[row], wanted_[row])) {
        noteWrong({numbers_[0][row], numbers_[1][row], numbers_[2][row], numbers_[3][row]});
      }
    }
    check_.checked += static_cast<int64_t>(std::exchange(rows_, 0));
  }

  void noteWrong(const Spot& numbers) {
    ++check_.wrong;
    const std::pair entry(sizeOf(numbers, numbering_), numbers);
    if (smallest_.size() == mostListed_ && entry > *smallest_.rbegin()) return;
    smallest_.insert(entry);
    if (smallest_.size() > mostListed_) smallest_.erase(std::prev(smallest_.end()));
  }

  using List = std::array<int64_t, Evaluator::mostRows>;

  const Numbering& numbering_;
  const Expression& formula_;
  const Goal& goal_;
  size_t mostListed_;
  Evaluator evaluator_;
  std::vector<List> numbers_ = std::vector<List>(written::mostNumbers);
  List wanted_ = {};
  size_t rows_ = 0;
  FormulaCheck check_;
  std::set<std::pair<int64_t, Spot>> smallest_;
};

}  // namespace

Goal losingFor(Player first) {
  return {[first](const Spot& /*numbers*/, const Value& value) {
    return value.outcome == winFor(opponent(first)) ? 1 : 0;
  }};
}

FormulaCheck checkFormula(const StartTable& starts, const Expression& formula, const Goal& goal,
                          size_t mostListed) {
  Checker checker(starts.numbering, formula, goal, mostListed);
  starts.forEach([&](const Spot& numbers, const Value& value) {
    if (const std::optional<int64_t> wanted = goal.valueFor(numbers, value)) checker.add(numbers, *wanted);
  });
  return checker.finish();
}

StartTable firstHalfOf(StartTable starts) {
  for (Interval& range : starts.numbering.ranges) {
    range.last = range.first + std::max<int64_t>(range.size() / 2, 1) - 1;
  }
  return starts;
}

int64_t sizeOf(const Spot& numbers, const Numbering& numbering) {
  int64_t size = 0;
  for (size_t i = 0; i < numbering.ranges.size(); ++i) size += numbers[i] - numbering.ranges[i].first;
  return size;
}

}  // namespace chipboard::lab
