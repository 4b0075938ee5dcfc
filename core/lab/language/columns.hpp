// Evaluates an expression for many rows at once, as a database does. Walking the tree then costs little for
// each row, and sums and multiples of a loop's variable cost nothing at all.
#pragma once

#include <array>
#include <memory>

#include "lab/expression.hpp"

namespace chipboard::lab {

// A value for each row: an arithmetic progression, unless they are listed. Only a constant or a list can hold
// a fault.
struct Column {
  int64_t first = 0;
  int64_t step = 0;
  const int64_t* values = nullptr;

  bool isConstant() const { return values == nullptr && step == 0; }
  int64_t operator[](size_t row) const {
    return values != nullptr ? values[row] : first + step * static_cast<int64_t>(row);
  }
  Column from(size_t row) const {
    return values != nullptr ? Column{0, 0, values + row} : Column{(*this)[row], step};
  }
};

// Both lists have so many rows. For an operation of one operand they are the same.
void applyToLists(Op op, const int64_t* left, const int64_t* right, int64_t* results, size_t rows);

class Evaluator {
 public:
  static constexpr size_t mostRows = 512;

  std::array<Column, mostNames> names = {};
  size_t rows = 1;

  // A list that these give lasts until release() is called with an earlier mark.
  Column evaluate(const Expression& expression) {
    if (expression.op == Op::number) return {expression.value};
    return expression.op == Op::name ? names[static_cast<size_t>(expression.value)]
                                     : evaluateOperation(expression);
  }
  int64_t* newList();

  size_t mark() const { return listsInUse_; }
  void release(size_t mark) { listsInUse_ = mark; }

 private:
  Column evaluateOperation(const Expression& expression);
  Column combine(Op op, const Column& left, const Column& right);
  Column choose(const Expression& expression);
  Column findInList(const Expression& expression);
  const int64_t* listOf(const Column& column);

  std::vector<std::unique_ptr<std::array<int64_t, mostRows>>> lists_;
  size_t listsInUse_ = 0;
};

}  // namespace chipboard::lab
