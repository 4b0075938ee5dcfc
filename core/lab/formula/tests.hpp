// The tests that a formula can be made of, such as x == y or n % 7 in (0, 2), for the search to choose from.
#pragma once

#include <unordered_map>

#include "lab/formula/terms.hpp"
#include "search/cover.hpp"

namespace chipboard::lab::formula {

// The remainders of a term by some number, and which of them pass.
struct Remainders {
  std::vector<bool> passes;

  Cost cost() const;
  Expression testOf(Expression term) const;
};

// "n == 3", "n in (1, 5)", or their opposites.
Expression isAmong(Expression term, std::span<const int64_t> values, bool isNegated);

class Tests {
 public:
  // All up to this cost. A name is compared with numbers up to `largestNamed`.
  Tests(std::span<const Spot> starts, const search::Rows& wanted, const Numbering& numbering, Cost most,
        int64_t largestNamed);

  const search::Sample& sample() const { return sample_; }
  Cost costOf(size_t feature) const { return tests_[feature].cost; }
  Expression expressionOf(size_t feature, bool isNegated) const;

 private:
  struct Test {
    Op op = Op::equal;  // a comparison, a function, or `isIn` for remainders
    size_t term = 0;
    int64_t other = 0;  // a number, another term, or an index into `remainders_`
    bool isOtherATerm = false;
    bool isNegated = false;
    Cost cost = 0;
  };

  void addTestsOf(size_t term, std::span<const int64_t> values);
  void compareWithNumbers(size_t term, std::span<const int64_t> values);
  void compareWithTerms(size_t term, std::span<const int64_t> values);
  void addRemainders(size_t term, std::span<const int64_t> values, int64_t divisor);
  void addComparisons(Test test, std::span<const int64_t> values, const auto& otherAt);
  void addWhere(const Test& test, const auto& holdsAt);
  // With its opposite. Of tests that agree on the starts, only the cheapest is kept.
  void add(Test test, search::Rows& rows);

  size_t rows_;
  const search::Rows& wanted_;
  Cost most_;
  int64_t largestNamed_;
  Terms terms_;
  search::Sample sample_{rows_};
  size_t tried_ = 0;
  std::vector<Test> tests_;
  std::vector<Remainders> remainders_;
  std::unordered_map<std::uint64_t, size_t> byRows_;
  std::array<search::Rows, 3> scratch_;
};

}  // namespace chipboard::lab::formula
