// A formula is sought on a few hundred examples, and then tried on all starts. Those that refute it join the
// examples. Cheap tests are tried before dear ones.
#include "lab/formula/finder.hpp"

#include <random>
#include <utility>

#include "lab/formula/tests.hpp"

namespace chipboard::lab::formula {
namespace {

constexpr std::array dearestTests{11, 15, 18, 21};
constexpr Cost joiningCost = 1;
constexpr int mostRefutations = 6;

// The rules, or with `isNegated` their opposite, in which `and` and `or` have changed places.
Priced formulaOf(const Tests& tests, std::vector<search::Rule> rules, bool isNegated) {
  const auto join = [](std::optional<Expression>& whole, Op op, Expression part) {
    whole = whole ? applied(op, std::move(*whole), std::move(part)) : std::move(part);
  };
  std::ranges::stable_sort(rules, {}, &search::Rule::cost);
  std::optional<Expression> all;
  Cost cost = -joiningCost;
  for (search::Rule& rule : rules) {
    std::ranges::stable_sort(rule.conditions, {},
                             [&](const search::Condition& each) { return tests.costOf(each.feature); });
    std::optional<Expression> own;
    for (const search::Condition& condition : rule.conditions) {
      join(own, isNegated ? Op::logicalOr : Op::logicalAnd, tests.expressionOf(condition.feature, isNegated));
      cost += tests.costOf(condition.feature) + joiningCost;
    }
    join(all, isNegated ? Op::logicalAnd : Op::logicalOr, own.value_or(number(isNegated ? 0 : 1)));
  }
  return {all.value_or(number(isNegated ? 1 : 0)), cost};
}

// Answers that change only a few times can be fitted by chance, so a formula may cost only a little for each
// change.
Cost dearestFormulaFor(const StartTable& starts, const Goal& goal, int64_t dearestOfAll) {
  constexpr int64_t costOfOneTest = 12;
  constexpr int64_t costForEachChange = 3;
  int64_t changes = 0;
  std::optional<int64_t> last;
  starts.forEach([&](const Spot& numbers, const Value& value) {
    const std::optional<int64_t> wanted = goal.valueFor(numbers, value);
    if (wanted && std::exchange(last, wanted).value_or(*wanted) != wanted) ++changes;
  });
  return static_cast<Cost>(std::min(costOfOneTest + costForEachChange * changes, dearestOfAll));
}

}  // namespace

Goal grundyNumbersOf(const StartTable& starts) {
  return {[starts = starts](const Spot& numbers, const Value& /*value*/) { return starts.grundyOf(numbers); },
          false};
}

Finder::Examples Finder::pickExamples(const Goal& goal, size_t ofEachKind) const {
  using Ranked = std::pair<int64_t, std::pair<Spot, int64_t>>;
  // For 0 and for the other values: the smallest, and those with the least of a random rank.
  std::array<std::vector<Ranked>, 4> heaps;
  std::minstd_rand
      random;  // NOLINT(bugprone-random-generator-seed): the same game must give the same formula.
  starts_.forEach([&](const Spot& numbers, const Value& value) {
    const std::optional<int64_t> wanted = goal.valueFor(numbers, value);
    for (size_t way = 0; wanted && way < 2; ++way) {
      std::vector<Ranked>& heap = heaps[way + (*wanted == 0 ? 2 : 0)];
      const int64_t rank = way == 0 ? sizeOf(numbers, starts_.numbering) : static_cast<int64_t>(random());
      if (heap.size() == ofEachKind / 2 && rank >= heap.front().first) continue;
      heap.push_back({rank, {numbers, *wanted}});
      std::ranges::push_heap(heap);
      if (heap.size() <= ofEachKind / 2) continue;
      std::ranges::pop_heap(heap);
      heap.pop_back();
    }
  });
  Examples examples;
  for (std::vector<Ranked>& heap : heaps) {
    std::ranges::sort(heap);
    for (const auto& [rank, example] : heap) {
      if (std::ranges::count(examples.starts, example.first) > 0) continue;
      examples.starts.push_back(example.first);
      examples.values.push_back(example.second);
    }
  }
  return examples;
}

bool Finder::addRefutations(Examples& examples, const Expression& formula, const Goal& goal) const {
  constexpr size_t mostAdded = 16;
  const FormulaCheck check = checkFormula(starts_, formula, goal, mostAdded);
  for (const Spot& numbers : check.smallestWrong) {
    examples.starts.push_back(numbers);
    examples.values.push_back(goal.valueFor(numbers, starts_.valueOf(numbers).value_or(Value())).value_or(0));
  }
  return check.wrong > 0;
}

// Either the starts where it holds or the others may be the simpler to list.
std::optional<Priced> Finder::separate(const Examples& examples, Cost dearestTest) const {
  constexpr search::Effort effort{.mostRules = 4, .mostConditions = 3, .beamWidth = 10};
  std::array sides{search::noRows(examples.starts.size()), search::noRows(examples.starts.size())};
  for (size_t row = 0; row < examples.values.size(); ++row) {
    search::addRow(sides[examples.values[row] != 0 ? 0 : 1], row);
  }
  const Tests tests(examples.starts, sides[0], starts_.numbering, dearestTest, bounds_.largestNamed);
  std::optional<Priced> best;
  for (size_t side = 0; side < 2 && goesOn_() && (!best || best->cost > dearestTest); ++side) {
    const std::vector<search::Rule> rules =
        search::findCover(tests.sample(), sides[side], sides[1 - side], effort);
    if (!search::coversAll(rules, sides[side])) continue;
    Priced found = formulaOf(tests, rules, side == 1);
    if (!best || found.cost < best->cost) best = std::move(found);
  }
  return best;
}

std::optional<Expression> Finder::findCondition(const Goal& goal, bool isThorough) const {
  constexpr size_t ofEachKind = 128;
  Examples examples = pickExamples(goal, ofEachKind);
  if (std::ranges::count(examples.values, 0) == std::ssize(examples.values)) return number(0);
  if (std::ranges::count(examples.values, 0) == 0) return number(1);
  const Cost dearestFormula = dearestFormulaFor(starts_, goal, bounds_.dearest);
  std::optional<Priced> best = findPeriod(starts_, goal);
  for (const Cost dearestTest : std::span(dearestTests).first(isThorough ? dearestTests.size() : 2)) {
    for (int refutations = 0; refutations < mostRefutations && goesOn_(); ++refutations) {
      std::optional<Priced> found = separate(examples, dearestTest);
      if (!found || found->cost > dearestFormula || (best && best->cost <= found->cost)) break;
      if (addRefutations(examples, found->expression, goal)) continue;
      best = std::move(found);
      break;
    }
    // A dearer test would have to replace several of these to be worth its cost.
    if (best && (best->cost <= 2 * dearestTest || dearestTest >= dearestTests[2])) break;
  }
  return best.transform([](const Priced& found) { return found.expression; });
}

// A few cheap terms give all the numbers between them, and a condition says where each does.
std::optional<Expression> Finder::findCases(const Examples& examples) const {
  constexpr size_t mostCases = 6;
  constexpr Cost dearestCase = 6;
  std::vector<std::pair<Expression, search::Rows>> terms;
  const auto add = [&](Expression term) {
    search::Rows fits = search::noRows(examples.starts.size());
    for (size_t row = 0; row < examples.starts.size(); ++row) {
      if (evaluate(term, examples.starts[row]) == examples.values[row]) search::addRow(fits, row);
    }
    terms.emplace_back(std::move(term), std::move(fits));
  };
  for (int64_t constant = 0; std::cmp_less(constant, mostCases); ++constant) add(number(constant));
  Terms listed(examples.starts, starts_.numbering);
  // With few values, a list of them is plainer than any term that fits some by chance.
  const Cost dearest = std::ranges::max(examples.values) < std::ssize(terms) ? 0 : dearestCase;
  listed.list(dearest, dearest,
              [&](size_t term, std::span<const int64_t> /*values*/) { add(listed.expressionOf(term)); });

  std::vector<Expression> cases;
  search::Rows left = search::noRows(examples.starts.size());
  for (size_t row = 0; row < examples.starts.size(); ++row) search::addRow(left, row);
  while (search::countRows(left) > 0) {
    const auto& [term, fits] = *std::ranges::max_element(
        terms, {}, [&](const auto& each) { return search::countRows(search::both(left, each.second)); });
    if (cases.size() == mostCases || search::countRows(search::both(left, fits)) == 0) return std::nullopt;
    cases.push_back(term);
    left = search::without(std::move(left), fits);
  }
  // The commonest case is left for the last `else`, unless all are numbers, which then ascend.
  if (dearest == 0) std::ranges::sort(cases, std::greater(), &Expression::value);
  Expression formula = cases.front();
  for (size_t i = 1; i < cases.size(); ++i) {
    const Goal where{[&](const Spot& numbers, const Value& /*value*/) -> std::optional<int64_t> {
      const std::optional<int64_t> wanted = starts_.grundyOf(numbers);
      const bool isOwn = evaluate(cases[i], numbers) == wanted;
      return isOwn == (evaluate(formula, numbers) == wanted) && (isOwn || dearest > 0)
                 ? std::nullopt
                 : std::optional<int64_t>(isOwn);
    }};
    std::optional<Expression> condition = findCondition(where, false);
    if (!condition) return std::nullopt;
    formula = {Op::choose, 0, {std::move(*condition), cases[i], std::move(formula)}};
  }
  constexpr size_t longestReadable = 140;
  return writeExpression(formula, starts_.numbering.names).size() <= longestReadable ? std::optional(formula)
                                                                                     : std::nullopt;
}

std::optional<Expression> Finder::findGrundyNumber() const {
  constexpr size_t ofEachKind = 48;
  constexpr Cost dearestOperand = 11;
  constexpr Cost dearestTerm = 18;
  const Goal goal = grundyNumbersOf(starts_);
  Examples examples = pickExamples(goal, ofEachKind);
  // The search compares from the last example on, and zeros are the least telling.
  std::ranges::reverse(examples.starts);
  std::ranges::reverse(examples.values);
  for (int refutations = 0; refutations < mostRefutations && !examples.starts.empty() && goesOn_();
       ++refutations) {
    Terms terms(examples.starts, starts_.numbering);
    terms.list(dearestOperand, dearestTerm, [](size_t /*term*/, std::span<const int64_t> /*values*/) {});
    std::optional<Expression> found = terms.findEqualTo(examples.values, dearestTerm);
    if (!found) found = findCases(examples);
    if (!found || !addRefutations(examples, *found, goal)) return found;
  }
  return std::nullopt;
}

}  // namespace chipboard::lab::formula
