#include "lab/formula/terms.hpp"

#include "lab/language/arithmetic.hpp"
#include "lab/language/columns.hpp"

namespace chipboard::lab::formula {
namespace {

using Kind = Term::Kind;
using Form = Term::Form;

// The terms that stand for the numbers up to this have the same index.
constexpr size_t largestConstant = 8;
constexpr Cost nameCost = 2;
constexpr Cost cheapestStep = 3;  // but for the parity of a number of digits

// An operation on one term, or on a term and a small number.
struct Step {
  Op op;
  size_t constant;
  Cost cost;
  std::optional<Kind> operand = Kind::size;  // without one, it takes any
  std::optional<Kind> result = {};           // without one, it keeps its operand's
  Form form = Form::plain;
};

constexpr auto steps = std::to_array<Step>({
    {Op::remainder, 2, 1, Kind::digits, Kind::remainder},
    {Op::add, 1, 3, {}},
    {Op::subtract, 1, 3, {}},
    {Op::multiply, 2, 3},
    {Op::remainder, 2, 3, {}, Kind::remainder},
    {Op::golden, 0, 3},
    {Op::bitLength, 0, 3, Kind::size, Kind::digits},
    {Op::popcount, 0, 4, Kind::size, Kind::digits},
    {Op::divide, 2, 4, {}},
    {Op::remainder, 3, 4, {}, Kind::remainder},
    {Op::remainder, 4, 4, Kind::size, Kind::remainder},
    {Op::add, 2, 4},
    {Op::subtract, 2, 4},
    {Op::multiply, 3, 4},
    {Op::remainder, 5, 5, Kind::size, Kind::remainder},
    {Op::divide, 3, 5},
    {Op::divide, 4, 6},
    {Op::isqrt, 0, 6},
    {Op::remainder, 6, 6, Kind::size, Kind::remainder},
    {Op::remainder, 7, 6, Kind::size, Kind::remainder},
    {Op::remainder, 8, 6, Kind::size, Kind::remainder},
    {Op::bitAnd, 0, 9, Kind::size, {}, Form::lowestBit},
});

// An operation on two terms of one kind.
struct Pairing {
  Op op;
  Cost cost;
  bool isSymmetric;
  bool takesAnyKind = false;
  Form form = Form::plain;
};

constexpr auto pairings = std::to_array<Pairing>({
    {Op::add, 2, true, true},
    {Op::subtract, 2, false},
    {Op::min, 2, true},
    {Op::max, 2, true},
    {Op::subtract, 3, true, false, Form::distance},
    {Op::bitXor, 3, true, true},
    {Op::remainder, 3, false},
    {Op::divide, 4, false},
    {Op::bitAnd, 5, true},
    {Op::multiply, 5, true},
    {Op::gcd, 5, true},
});

std::uint64_t hashOf(std::span<const int64_t> values) {
  std::uint64_t hash = 0;
  for (const int64_t value : values) {
    hash = (std::rotl(hash, 23) ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
  }
  return hash;
}

}  // namespace

Expression number(int64_t value) { return {Op::number, value}; }
Expression applied(Op op, Expression operand) { return {op, 0, {std::move(operand)}}; }
Expression applied(Op op, Expression left, Expression right) {
  return {op, 0, {std::move(left), std::move(right)}};
}

Terms::Terms(std::span<const Spot> starts, const Numbering& numbering)
    : starts_(starts), varying_(numbering.varying()) {
  for (size_t constant = 0; constant <= largestConstant; ++constant) {
    terms_.push_back({.left = constant});
    values_.emplace_back(starts.size(), static_cast<int64_t>(constant));
  }
}

void Terms::forEachPair(const Term& pattern, Cost operandsCost, bool isSymmetric,
                        const std::function<void(const Term&)>& visit) const {
  for (Cost rightCost = nameCost; rightCost <= operandsCost - nameCost; ++rightCost) {
    const auto leftCost = static_cast<size_t>(operandsCost - rightCost);
    if (std::max(leftCost, static_cast<size_t>(rightCost)) >= byCost_.size()) continue;
    for (const size_t left : byCost_[leftCost]) {
      for (const size_t right : byCost_[static_cast<size_t>(rightCost)]) {
        // Of two that can change places, the longer comes first, or else the earlier.
        const bool isInOrder = terms_[left].cost != rightCost ? terms_[left].cost > rightCost : left < right;
        const Kind kind = terms_[left].kind;
        if (left == right || (isSymmetric && !isInOrder) || terms_[right].kind != kind) continue;
        const bool isOfDigits = pattern.op == Op::bitXor || pattern.op == Op::bitAnd;
        if (isOfDigits && (terms_[left].mayBeNegative || terms_[right].mayBeNegative)) continue;
        if (kind == Kind::size || pattern.kind != Kind::size) {
          visit({pattern.op, pattern.form, kind, pattern.cost, left, right});
        }
      }
    }
  }
}

void Terms::forEachOfCost(Cost cost, const std::function<void(const Term&)>& visit) const {
  for (size_t i = 0; cost == nameCost && i < varying_.size(); ++i) {
    visit({Op::name, Form::plain, Kind::size, cost, varying_[i]});
  }
  for (const Pairing& pairing : pairings) {
    forEachPair({pairing.op, pairing.form, pairing.takesAnyKind ? Kind::constant : Kind::size, cost},
                cost - pairing.cost, pairing.isSymmetric, visit);
  }
  for (const Step& step : steps) {
    if (cost < step.cost || std::cmp_greater_equal(cost - step.cost, byCost_.size())) continue;
    for (const size_t operand : byCost_[static_cast<size_t>(cost - step.cost)]) {
      const Kind kind = terms_[operand].kind;
      // Nobody thinks of the digits, the root or the golden multiple of a negative number.
      if (step.operand.value_or(kind) != kind || (step.constant == 0 && terms_[operand].mayBeNegative)) {
        continue;
      }
      visit({step.op, step.form, step.result.value_or(kind), cost, operand, step.constant});
    }
  }
}

int64_t Terms::valueOf(const Term& term, size_t row) const {
  if (term.op == Op::name) return starts_[row][term.left];
  const int64_t left = values_[term.left][row];
  if (term.form == Form::lowestBit) return left & -left;
  const int64_t value = apply(term.op, left, values_[term.right][row]);
  return term.form == Form::distance ? apply(Op::abs, value, 0) : value;
}

void Terms::compute(const Term& term, std::vector<int64_t>& values) const {
  values.resize(starts_.size());
  if (term.op != Op::name && term.form == Form::plain) {
    return applyToLists(term.op, values_[term.left].data(), values_[term.right].data(), values.data(),
                        values.size());
  }
  for (size_t row = 0; row < values.size(); ++row) values[row] = valueOf(term, row);
}

void Terms::list(Cost most, Cost mostBuilt,
                 const std::function<void(size_t, std::span<const int64_t>)>& visit) {
  constexpr size_t mostTerms = 30'000;
  std::vector<int64_t> values;
  for (Cost cost = 0; cost <= most; ++cost) {
    std::vector<Term> candidates;
    forEachOfCost(cost, [&](const Term& term) { candidates.push_back(term); });
    if (terms_.size() + candidates.size() > mostTerms) return;
    byCost_.emplace_back();
    for (const Term& term : candidates) {
      compute(term, values);
      const auto [least, largest] = std::ranges::minmax(values);
      if (isFault(least) || least == largest || !seen_.insert(hashOf(values)).second) continue;
      const bool isKept = cost + cheapestStep <= mostBuilt;
      terms_.push_back(term);
      terms_.back().mayBeNegative = least < 0;
      values_.push_back(isKept ? values : std::vector<int64_t>());
      visit(terms_.size() - 1, values);
      if (isKept) byCost_.back().push_back(terms_.size() - 1);
    }
  }
}

std::optional<Expression> Terms::findEqualTo(std::span<const int64_t> wanted, Cost most) const {
  std::optional<Term> found;
  for (Cost cost = nameCost; cost <= most && !found; ++cost) {
    forEachOfCost(cost, [&](const Term& term) {
      size_t row = wanted.size();
      while (!found && row > 0 && valueOf(term, row - 1) == wanted[row - 1]) --row;
      if (row == 0) found = term;
    });
  }
  return found.transform([this](const Term& term) { return expressionOf(term); });
}

Expression Terms::expressionOf(const Term& term) const {
  if (term.op == Op::number || term.op == Op::name) return {term.op, static_cast<int64_t>(term.left)};
  const Expression left = expressionOf(term.left);
  const Expression right = expressionOf(term.right);
  if (term.form == Form::lowestBit) return applied(Op::bitAnd, left, applied(Op::negate, left));
  if (term.form == Form::distance) return applied(Op::abs, applied(term.op, left, right));
  if (term.op <= Op::golden) return applied(term.op, left);
  return term.op == Op::multiply && right.op == Op::number ? applied(term.op, right, left)
                                                           : applied(term.op, left, right);
}

}  // namespace chipboard::lab::formula
