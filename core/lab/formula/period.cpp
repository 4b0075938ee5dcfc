#include "lab/formula/period.hpp"

#include <numeric>

#include "lab/formula/tests.hpp"

namespace chipboard::lab::formula {
namespace {

constexpr int64_t longestPeriod = 2000;

// Nothing unless just one number varies. A position that is no start has no entry of its own.
template <class Item>
std::vector<Item> alongOneNumber(const StartTable& starts, const auto& itemOf) {
  const std::vector<size_t> varying = starts.numbering.varying();
  if (varying.size() != 1) return {};
  const Interval range = starts.numbering.ranges[varying.front()];
  std::vector<Item> items(static_cast<size_t>(range.size()));
  starts.forEach([&](const Spot& numbers, const Value& value) {
    items[static_cast<size_t>(numbers[varying.front()] - range.first)] = itemOf(numbers, value);
  });
  return items;
}

// From which index on each item is the same as the one a period later.
size_t startOfPeriod(const auto& items, size_t period) {
  size_t start = items.size() - period;
  while (start > 0 && items[start - 1] == items[start - 1 + period]) --start;
  return start;
}

bool mentions(const Expression& expression, int64_t name) {
  if (expression.op == Op::name) return expression.value == name;
  return std::ranges::any_of(expression.operands,
                             [name](const Expression& operand) { return mentions(operand, name); });
}

// The longest step, if every move takes from the one heap an amount that does not depend on its size.
std::optional<int64_t> longestFixedStep(const written::Rules& rules) {
  if (rules.names.size() != 1 || rules.condition || !rules.isImpartial() || rules.hasSplits()) {
    return std::nullopt;
  }
  for (const written::MoveLine& move : rules.moves) {
    const Expression& result = move.results.front();
    const auto dependsOnSize = [](const Expression& each) { return mentions(each, 0); };
    if (result.op != Op::subtract || result.operands[0].op != Op::name ||
        !dependsOnSize(result.operands[0]) || dependsOnSize(result.operands[1]) ||
        std::ranges::any_of(move.clauses, [&](const written::Clause& clause) {
          return std::ranges::any_of(clause.values, dependsOnSize);
        })) {
      return std::nullopt;
    }
  }
  // From so far out, every step that matters is legal. One that is longer still makes the list too short.
  written::Rules unbounded = rules;
  unbounded.ranges.front().first = negativeArgument + 1;
  const auto moves = written::legalMoves(unbounded, {}, Player::alice);
  if (!moves || (!moves->empty() && moves->back().front()[0] >= 0)) return std::nullopt;
  return moves->empty() ? 1 : -moves->front().front()[0];
}

std::optional<int64_t> longestFixedStep(const Rules& rules) {
  if (rules.board.rows != 1 || !rules.isImpartial() || !rules.tiles.isEmpty() || rules.wrap != Wrap::off) {
    return std::nullopt;
  }
  int64_t longest = 1;
  for (const Move move : rules.alice) {
    if (move.down != 0 || move.right >= 0 || move.steps == Move::unlimited) return std::nullopt;
    longest = std::max(longest, -move.right * move.steps);
  }
  return longest;
}

// A formula's value depends only on the remainder by `period`, from the number `start` on.
struct Repetition {
  int64_t period = 1;
  int64_t start = 0;
};

bool isNameAndNumbers(const Expression& expression) {
  return !expression.operands.empty() && expression.operands[0].op == Op::name &&
         std::ranges::all_of(std::span(expression.operands).subspan(1),
                             [](const Expression& each) { return each.op == Op::number; });
}

// It knows remainders of the number, and comparisons of it with constants.
std::optional<Repetition> repetitionOf(const Expression& formula) {
  if (formula.op == Op::name) return std::nullopt;
  Repetition whole;
  if (isNameAndNumbers(formula) && formula.op == Op::remainder) return Repetition{formula.operands[1].value};
  if (isNameAndNumbers(formula) &&
      (formula.op == Op::isIn || (formula.op >= Op::equal && formula.op <= Op::atLeast))) {
    return Repetition{
        1, std::ranges::max(std::span(formula.operands).subspan(1), {}, &Expression::value).value + 1};
  }
  for (const Expression& operand : formula.operands) {
    const std::optional<Repetition> part = repetitionOf(operand);
    if (!part || part->period > longestPeriod || whole.period > longestPeriod) return std::nullopt;
    whole = {std::lcm(whole.period, part->period), std::max(whole.start, part->start)};
  }
  return whole;
}

}  // namespace

std::optional<Priced> findPeriod(const StartTable& starts, const Goal& goal) {
  constexpr size_t mostExceptions = 8;
  constexpr Cost dearestRemainders = 50;
  const auto holds = alongOneNumber<char>(
      starts, [&](const Spot& numbers, const Value& value) { return goal.valueFor(numbers, value) == 1; });
  // A pattern must have shown itself several times, and its exceptions must have ended long before.
  const size_t quarter = holds.size() / 4;
  size_t period = 1;
  while (period <= quarter && period <= longestPeriod && startOfPeriod(holds, period) > quarter) ++period;
  if (period > quarter || period > longestPeriod) return std::nullopt;

  const size_t index = starts.numbering.varying().front();
  const Expression name{Op::name, static_cast<int64_t>(index)};
  const auto numberAt = [first = starts.numbering.ranges[index].first](size_t place) {
    return first + static_cast<int64_t>(place);
  };
  const auto restAt = [&](size_t place) {
    return static_cast<size_t>(
        evaluate(applied(Op::remainder, number(numberAt(place)), number(static_cast<int64_t>(period))), {}));
  };
  Remainders usual{std::vector<bool>(period)};
  for (size_t place = holds.size() - period; place < holds.size(); ++place) {
    usual.passes[restAt(place)] = holds[place] != 0;
  }
  std::array<std::vector<int64_t>, 2> exceptions;  // those that fail, and those that hold
  for (size_t place = 0, end = startOfPeriod(holds, period); place < end; ++place) {
    if ((holds[place] != 0) != usual.passes[restAt(place)]) {
      exceptions[holds[place] != 0 ? 1 : 0].push_back(numberAt(place));
    }
  }
  const auto& [failing, holding] = exceptions;
  if (failing.size() + holding.size() > mostExceptions || usual.cost() > dearestRemainders) {
    return std::nullopt;
  }

  std::optional<Expression> formula = period > 1 ? std::optional(usual.testOf(name)) : std::nullopt;
  const auto join = [&](Op op, Expression test) {
    formula = formula ? applied(op, std::move(*formula), std::move(test)) : std::move(test);
  };
  if (!failing.empty()) join(Op::logicalAnd, isAmong(name, failing, true));
  if (!holding.empty()) join(Op::logicalOr, isAmong(name, holding, false));
  const auto costOfList = [](std::span<const int64_t> list) {
    return list.empty() ? 0 : 5 + 2 * static_cast<Cost>(list.size());
  };
  return Priced{formula.value_or(number(usual.passes.front() ? 1 : 0)),
                (period > 1 ? 2 + usual.cost() : 0) + costOfList(failing) + costOfList(holding)};
}

bool isProved(const SolveRequest& request, const StartTable& starts, const Expression& formula,
              bool isOfGrundyNumbers) {
  const std::optional<int64_t> step = request.painted() != nullptr ? longestFixedStep(*request.painted())
                                                                   : longestFixedStep(*request.written());
  const std::optional<Repetition> repetition = repetitionOf(formula);
  if (!step || !repetition) return false;
  // Each of these follows from those of the last `step` heaps alone.
  const auto states = alongOneNumber<int64_t>(starts, [&](const Spot& numbers, const Value& value) {
    if (isOfGrundyNumbers) return starts.grundyOf(numbers).value_or(0);
    return value.ending == Ending::win ? static_cast<int64_t>(value.outcome) : -1;
  });
  const int64_t first = starts.numbering.ranges.back().first;
  for (int64_t period = repetition->period;
       period + *step < std::ssize(states) && period <= longestPeriod * repetition->period;
       period += repetition->period) {
    const int64_t start = std::max(static_cast<int64_t>(startOfPeriod(states, static_cast<size_t>(period))),
                                   repetition->start - first);
    if (start + period + *step <= std::ssize(states)) return true;
  }
  return false;
}

}  // namespace chipboard::lab::formula
