// The numbers that a formula can be about, such as min(x, y) or n % (m + 1), from the cheapest on.
#pragma once

#include <unordered_set>

#include "lab/request.hpp"

namespace chipboard::lab::formula {

// Costs follow what people write in an editorial: a name costs 2, and so does the plainest operator.
using Cost = int;

Expression number(int64_t value);
Expression applied(Op op, Expression operand);
Expression applied(Op op, Expression left, Expression right);

struct Term {
  // Only terms of one kind are added or compared. n % 3 > popcount(n) may be true, but explains nothing.
  enum class Kind : std::uint8_t { size, remainder, digits, constant };
  // How it is made of its operands, where that is not just its operation.
  enum class Form : std::uint8_t { plain, distance, lowestBit };

  Op op = Op::number;
  Form form = Form::plain;
  Kind kind = Kind::constant;
  Cost cost = 0;
  // Indexes of earlier terms. For a number or a name, `left` is its value.
  size_t left = 0;
  size_t right = 0;
  bool mayBeNegative = false;
};

class Terms {
 public:
  // Of terms that agree on all these starts, only the cheapest is listed.
  Terms(std::span<const Spot> starts, const Numbering& numbering);

  // Lists those up to this cost, and calls `visit` with each one's index and values. Only the terms that can
  // be a part of one within `mostBuilt` keep their values. It stops early if there are too many.
  void list(Cost most, Cost mostBuilt, const std::function<void(size_t, std::span<const int64_t>)>& visit);
  // The cheapest that has these values, up to that cost. Its operands are among those that have been listed.
  std::optional<Expression> findEqualTo(std::span<const int64_t> wanted, Cost most) const;

  const Term& operator[](size_t index) const { return terms_[index]; }
  // Those that have kept their values, by their cost.
  const std::vector<std::vector<size_t>>& kept() const { return byCost_; }
  std::span<const int64_t> valuesOf(size_t index) const { return values_[index]; }
  Expression expressionOf(size_t index) const { return expressionOf(terms_[index]); }

 private:
  void forEachOfCost(Cost cost, const std::function<void(const Term&)>& visit) const;
  void forEachPair(const Term& pattern, Cost operandsCost, bool isSymmetric,
                   const std::function<void(const Term&)>& visit) const;
  int64_t valueOf(const Term& term, size_t row) const;
  void compute(const Term& term, std::vector<int64_t>& values) const;
  Expression expressionOf(const Term& term) const;

  std::span<const Spot> starts_;
  std::vector<size_t> varying_;
  std::vector<Term> terms_;
  std::vector<std::vector<int64_t>> values_;  // for each term, unless it has not kept them
  std::vector<std::vector<size_t>> byCost_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace chipboard::lab::formula
