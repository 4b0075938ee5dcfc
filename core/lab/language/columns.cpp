#include "lab/language/columns.hpp"

#include <utility>

#include "lab/language/arithmetic.hpp"

namespace chipboard::lab {
namespace {

using Kernel = void (*)(const int64_t*, const int64_t*, int64_t*, size_t);

// Each operation gets a loop of its own, with the choice made once.
template <size_t... Ops>
constexpr std::array<Kernel, sizeof...(Ops)> kernelsOf(std::index_sequence<Ops...> /*ops*/) {
  return {[](const int64_t* left, const int64_t* right, int64_t* results, size_t rows) {
    for (size_t row = 0; row < rows; ++row) results[row] = apply(static_cast<Op>(Ops), left[row], right[row]);
  }...};
}

// Its values stay below 2^31, so sums and products of two such cannot overflow.
bool isShortProgression(const Column& column) {
  constexpr int64_t largestFirst = int64_t{1} << 30;
  constexpr int64_t largestStep = largestFirst / Evaluator::mostRows;
  return column.values == nullptr && column.first > -largestFirst && column.first < largestFirst &&
         column.step > -largestStep && column.step < largestStep;
}

}  // namespace

void applyToLists(Op op, const int64_t* left, const int64_t* right, int64_t* results, size_t rows) {
  static constexpr auto kernels = kernelsOf(std::make_index_sequence<static_cast<size_t>(Op::gcd) + 1>());
  kernels[static_cast<size_t>(op)](left, right, results, rows);
}

int64_t* Evaluator::newList() {
  if (listsInUse_ == lists_.size()) lists_.push_back(std::make_unique<std::array<int64_t, mostRows>>());
  return lists_[listsInUse_++]->data();
}

const int64_t* Evaluator::listOf(const Column& column) {
  if (column.values != nullptr) return column.values;
  int64_t* const list = newList();
  for (size_t row = 0; row < rows; ++row) list[row] = column.first + column.step * static_cast<int64_t>(row);
  return list;
}

Column Evaluator::combine(Op op, const Column& left, const Column& right) {
  if (left.isConstant() && right.isConstant()) return {apply(op, left.first, right.first)};
  if (isShortProgression(left) && isShortProgression(right)) {
    if (op == Op::add) return {left.first + right.first, left.step + right.step};
    if (op == Op::subtract) return {left.first - right.first, left.step - right.step};
    if (op == Op::multiply && (left.step == 0 || right.step == 0)) {
      return {left.first * right.first, left.first * right.step + left.step * right.first};
    }
  }
  int64_t* const results = newList();
  const size_t start = mark();
  applyToLists(op, listOf(left), listOf(right), results, rows);
  release(start);
  return {.values = results};
}

Column Evaluator::choose(const Expression& expression) {
  const Column condition = evaluate(expression.operands[0]);
  if (condition.isConstant()) {
    return isFault(condition.first) ? condition : evaluate(expression.operands[condition.first != 0 ? 1 : 2]);
  }
  const Column ifTrue = evaluate(expression.operands[1]);
  const Column ifFalse = evaluate(expression.operands[2]);
  int64_t* const results = newList();
  for (size_t row = 0; row < rows; ++row) {
    results[row] = isFault(condition[row]) ? condition[row]
                   : condition[row] != 0   ? ifTrue[row]
                                           : ifFalse[row];
  }
  return {.values = results};
}

// Python computes the whole list first, so a fault in any item counts.
Column Evaluator::findInList(const Expression& expression) {
  const Column sought = evaluate(expression.operands[0]);
  Column found;
  for (const Expression& item : std::span(expression.operands).subspan(1)) {
    found = combine(Op::bitOr, found, combine(Op::equal, sought, evaluate(item)));
  }
  return found;
}

Column Evaluator::evaluateOperation(const Expression& expression) {
  if (expression.op == Op::choose) return choose(expression);
  if (expression.op == Op::isIn) return findInList(expression);
  const Column left = evaluate(expression.operands[0]);
  return combine(expression.op, left,
                 expression.operands.size() > 1 ? evaluate(expression.operands[1]) : left);
}

int64_t evaluate(const Expression& expression, std::span<const int64_t> values) {
  Evaluator evaluator;
  for (size_t i = 0; i < std::min(values.size(), mostNames); ++i) evaluator.names[i] = {values[i]};
  return evaluator.evaluate(expression).first;
}

}  // namespace chipboard::lab
