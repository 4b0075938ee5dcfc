// Some cases, and the conditions that can be put on them. Who searches supplies both, and has the words.
#pragma once

#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "terms/grid.hpp"

namespace chipboard::search {

// A bit for each case of a sample.
using Rows = std::vector<std::uint64_t>;

inline Rows noRows(size_t rows) { return Rows((rows + 63) / 64); }
inline bool hasRow(std::span<const std::uint64_t> rows, size_t row) {
  return (rows[row / 64] >> row % 64 & 1U) != 0;
}
inline void addRow(Rows& rows, size_t row) { rows[row / 64] |= std::uint64_t{1} << row % 64; }
Rows both(Rows rows, std::span<const std::uint64_t> others);
Rows without(Rows rows, std::span<const std::uint64_t> others);
int countRows(std::span<const std::uint64_t> rows);

// The value of a measure that has no meaning for a case. No condition holds for it.
inline constexpr int64_t notApplicable = std::numeric_limits<int64_t>::min();
// The ends of a condition that is open on one side.
inline constexpr Interval anyValue{notApplicable + 1, std::numeric_limits<int64_t>::max()};

// A test, or a measure and the values that it may have. Features are numbered as they were added.
struct Condition {
  size_t feature = 0;
  Interval values = anyValue;
};

// How many of the wanted rows something holds for, and how many of the unwanted.
struct Coverage {
  int wanted = 0;
  int unwanted = 0;

  bool operator==(const Coverage&) const = default;
};

// A cost is the natural logarithm of about how many conditions are as simple. So it is also how much evidence
// one can have by chance.
class Sample {
 public:
  // The cost of a condition on a measure. It is infinite for one that cannot be said.
  using CostOf = std::function<double(const Condition&)>;
  // Of a measure, only the conditions that do best by each of these are offered.
  using Merits = std::span<const std::function<double(Coverage)>>;

  explicit Sample(size_t rows, CostOf costOf = {})
      : words_(noRows(rows).size()), costOfMeasure_(std::move(costOf)) {}

  void addTest(std::span<const std::uint64_t> holds, double cost);
  void addMeasure(std::span<const int64_t> values);

  size_t countFeatures() const { return features_.size(); }
  void setCost(size_t test, double cost) { features_[test].cost = cost; }
  double costOf(const Condition& condition) const;
  Rows rowsOf(const Condition& condition) const;

  // Offers the conditions that hold for some of the wanted rows, and fail for some of the unwanted.
  void forEachCondition(const Rows& wanted, const Rows& unwanted, Merits merits,
                        const std::function<void(const Condition&, Coverage)>& offer) const;

 private:
  // As ranks, so that tallying its values takes no sorting.
  struct Measure {
    std::vector<int64_t> values;  // distinct, ascending
    std::vector<std::uint32_t> ranks;
  };

  struct Feature {
    bool isTest = false;
    size_t index = 0;  // among its kind
    double cost = 0;
  };

  std::span<const std::uint64_t> testAt(size_t index) const {
    return std::span(tests_).subspan(index * words_, words_);
  }
  void offerLimits(size_t feature, std::span<const Coverage> tallies, Merits merits,
                   const std::function<void(const Condition&, Coverage)>& offer) const;

  size_t words_;
  CostOf costOfMeasure_;
  std::vector<Feature> features_;
  std::vector<std::uint64_t> tests_;  // the rows of each in turn
  std::vector<Measure> measures_;
};

}  // namespace chipboard::search
