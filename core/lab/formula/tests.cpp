#include "lab/formula/tests.hpp"

#include "lab/language/arithmetic.hpp"

namespace chipboard::lab::formula {
namespace {

constexpr Cost comparisonCost = 2;
// Each further unit of cost about doubles the number of tests.
constexpr double logarithmOfCost = 0.7;

Cost costOfNumber(int64_t value) {
  return value == 0
             ? 1
             : (value < 0 ? 3 : 1) + static_cast<Cost>(std::bit_width(arithmetic::magnitude(value)) + 1) / 2;
}

Op oppositeOf(Op comparison) {
  if (comparison == Op::equal) return Op::unequal;
  return comparison == Op::less ? Op::atLeast : Op::greater;
}

Op mirrorOf(Op comparison) {
  constexpr std::array mirrors{Op::equal, Op::unequal, Op::greater, Op::atLeast, Op::less, Op::atMost};
  return mirrors[static_cast<size_t>(comparison) - static_cast<size_t>(Op::equal)];
}

// In its usual spelling: n % 2 == 1 and n % 3 == 0, where the search has n % 2 > 0 and n % 3 <= 0.
Expression comparisonWithNumber(Op op, Expression term, int64_t value) {
  if (term.op == Op::remainder && value == 0 && op == Op::greater) op = Op::unequal;
  if (term.op == Op::remainder && value == 0 && op == Op::atMost) op = Op::equal;
  if (term.op == Op::remainder && op == Op::unequal && term.operands[1] == number(2)) {
    return applied(Op::equal, std::move(term), number(1 - value));
  }
  return applied(op, std::move(term), number(value));
}

}  // namespace

Expression isAmong(Expression term, std::span<const int64_t> values, bool isNegated) {
  if (values.size() == 1) {
    return applied(isNegated ? Op::unequal : Op::equal, std::move(term), number(values.front()));
  }
  Expression test = applied(Op::isIn, std::move(term));
  std::ranges::transform(values, std::back_inserter(test.operands), number);
  return isNegated ? applied(Op::logicalNot, std::move(test)) : test;
}

// A run at either end is one comparison, and any other set a list of the fewer.
Cost Remainders::cost() const {
  const auto passing = std::ranges::count(passes, true);
  const bool isRun = std::ranges::is_sorted(passes) || std::ranges::is_sorted(passes, std::greater());
  return 5 + costOfNumber(std::ssize(passes)) +
         static_cast<Cost>(isRun ? 1 : std::min(passing, std::ssize(passes) - passing));
}

Expression Remainders::testOf(Expression term) const {
  const auto passing = std::ranges::count(passes, true);
  const auto failing = std::ssize(passes) - passing;
  Expression rest = applied(Op::remainder, std::move(term), number(std::ssize(passes)));
  if (passing > 1 && failing > 1 && std::ranges::is_sorted(passes)) {
    return applied(Op::atLeast, std::move(rest), number(failing));
  }
  if (passing > 1 && failing > 1 && std::ranges::is_sorted(passes, std::greater())) {
    return applied(Op::less, std::move(rest), number(passing));
  }
  std::vector<int64_t> fewer;
  for (size_t value = 0; value < passes.size(); ++value) {
    if (passes[value] == (passing <= failing)) fewer.push_back(static_cast<int64_t>(value));
  }
  return isAmong(std::move(rest), fewer, passing > failing);
}

Tests::Tests(std::span<const Spot> starts, const search::Rows& wanted, const Numbering& numbering, Cost most,
             int64_t largestNamed)
    : rows_(starts.size()),
      wanted_(wanted),
      most_(most),
      largestNamed_(largestNamed),
      terms_(starts, numbering) {
  const Cost dearestTerm = most - comparisonCost - costOfNumber(0);
  terms_.list(dearestTerm, dearestTerm,
              [this](size_t term, std::span<const int64_t> values) { addTestsOf(term, values); });
}

void Tests::add(Test test, search::Rows& rows) {
  ++tried_;
  const int count = search::countRows(rows);
  if (test.cost > most_ || count == 0 || std::cmp_equal(count, rows_)) return;
  for (int side = 0; side < 2; ++side) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : rows) hash = ((hash ^ hash >> 29U) + word) * 0x9E3779B97F4A7C15U;
    // People would sooner say what is equal than what is not.
    const bool isUnequal = test.isNegated && test.op != Op::less && test.op != Op::atMost;
    const double cost = logarithmOfCost * test.cost + (isUnequal ? 0.1 : 0);
    const auto [entry, isNew] = byRows_.try_emplace(hash, tests_.size());
    if (isNew) {
      tests_.push_back(test);
      sample_.addTest(rows, cost);
    } else if (cost < sample_.costOf({entry->second})) {
      tests_[entry->second] = test;
      sample_.setCost(entry->second, cost);
    }
    test.isNegated = true;
    for (std::uint64_t& word : rows) word = ~word;
    if (rows_ % 64 != 0) rows.back() &= (std::uint64_t{1} << rows_ % 64) - 1;
  }
}

void Tests::addWhere(const Test& test, const auto& holdsAt) {
  if (test.cost > most_) return;
  search::Rows& rows = scratch_[0] = search::noRows(rows_);
  for (size_t row = 0; row < rows_; ++row) rows[row / 64] |= std::uint64_t{holdsAt(row)} << row % 64;
  add(test, rows);
}

void Tests::addComparisons(Test test, std::span<const int64_t> values, const auto& otherAt) {
  if (test.cost > most_) return;
  auto& [equal, less, atMost] = scratch_;
  for (search::Rows& rows : scratch_) rows.resize(wanted_.size());
  for (size_t word = 0; word < equal.size(); ++word) {
    std::uint64_t isEqual = 0;
    std::uint64_t isLess = 0;
    for (size_t row = std::min(rows_, 64 * word + 64); row-- > 64 * word;) {
      isEqual = 2 * isEqual + std::uint64_t{values[row] == otherAt(row)};
      isLess = 2 * isLess + std::uint64_t{values[row] < otherAt(row)};
    }
    equal[word] = isEqual;
    less[word] = isLess;
    atMost[word] = isEqual | isLess;
  }
  for (const auto& [op, rows] : {std::pair{Op::equal, &equal}, {Op::atMost, &atMost}, {Op::less, &less}}) {
    test.op = op;
    add(test, *rows);
  }
}

void Tests::compareWithNumbers(size_t term, std::span<const int64_t> values) {
  constexpr int64_t largestUsual = 9;
  const auto [least, largest] = std::ranges::minmax(values);
  const int64_t last = std::min(
      largest, terms_[term].op == Op::name ? std::max(least, int64_t{0}) + largestNamed_ : largestUsual);
  for (int64_t constant = std::max<int64_t>(least, 0); constant <= last; ++constant) {
    const Test test{
        .term = term, .other = constant, .cost = terms_[term].cost + comparisonCost + costOfNumber(constant)};
    if (test.cost > most_) return;
    addComparisons(test, values, [constant](size_t /*row*/) { return constant; });
  }
}

void Tests::compareWithTerms(size_t term, std::span<const int64_t> values) {
  const Term own = terms_[term];
  for (Cost cost = 0; cost + own.cost + comparisonCost <= most_ && std::cmp_less(cost, terms_.kept().size());
       ++cost) {
    for (const size_t other : terms_.kept()[static_cast<size_t>(cost)]) {
      if (terms_[other].kind != own.kind) continue;
      const Test test{.term = term,
                      .other = static_cast<int64_t>(other),
                      .isOtherATerm = true,
                      .cost = own.cost + cost + comparisonCost};
      addComparisons(test, values, [others = terms_.valuesOf(other)](size_t row) { return others[row]; });
    }
  }
}

// Each remainder alone, those with only wanted starts, and those with any.
void Tests::addRemainders(size_t term, std::span<const int64_t> values, int64_t divisor) {
  std::vector<size_t> rests(rows_);
  const auto size = static_cast<size_t>(divisor);
  Remainders onlyWanted{std::vector(size, true)};
  Remainders anyWanted{std::vector(size, false)};
  for (size_t row = 0; row < rows_; ++row) {
    rests[row] = static_cast<size_t>(arithmetic::remainder(values[row], divisor));
    const bool isWanted = search::hasRow(wanted_, row);
    (isWanted ? anyWanted : onlyWanted).passes[rests[row]] = isWanted;
  }
  std::vector sets{anyWanted, onlyWanted};
  for (size_t rest = 0; rest < size; ++rest) {
    if (!anyWanted.passes[rest]) {
      sets[1].passes[rest] = false;
    } else if (terms_[term].op == Op::name) {
      sets.emplace_back(std::vector(size, false)).passes[rest] = true;
    }
  }
  for (Remainders& set : sets) {
    const Test test{Op::isIn, term, std::ssize(remainders_), false, false, terms_[term].cost + set.cost()};
    addWhere(test, [&](size_t row) { return bool{set.passes[rests[row]]}; });
    if (test.cost <= most_) remainders_.push_back(std::move(set));
  }
}

void Tests::addTestsOf(size_t term, std::span<const int64_t> values) {
  // With four numbers there would be millions, and the search would not end in time.
  constexpr size_t mostTried = 600'000;
  if (tried_ > mostTried) return;
  constexpr Cost functionCost = 5;
  constexpr Cost cheapestRemainders = 8;
  const Term own = terms_[term];
  compareWithNumbers(term, values);
  compareWithTerms(term, values);
  if (own.kind != Term::Kind::size) return;
  if (own.cost + 2 * functionCost <= most_ || own.op == Op::name) {
    addWhere({Op::isPrime, term, 0, false, false, own.cost + functionCost},
             [&](size_t row) { return isPrime(values[row]); });
    addWhere({Op::isFibonacci, term, 0, false, false, own.cost + functionCost},
             [&](size_t row) { return isFibonacci(values[row]); });
  }
  const int64_t largestDivisor = std::min<int64_t>(own.op == Op::name ? 24 : 12, largestNamed_);
  for (int64_t divisor = 3; divisor <= largestDivisor && own.cost + cheapestRemainders <= most_; ++divisor) {
    addRemainders(term, values, divisor);
  }
}

Expression Tests::expressionOf(size_t feature, bool isNegated) const {
  const Test& test = tests_[feature];
  isNegated = isNegated != test.isNegated;
  Expression term = terms_.expressionOf(test.term);
  if (test.op == Op::isIn) {
    Remainders set = remainders_[static_cast<size_t>(test.other)];
    if (isNegated) set.passes.flip();
    return set.testOf(std::move(term));
  }
  if (test.op == Op::isPrime || test.op == Op::isFibonacci) {
    Expression call = applied(test.op, std::move(term));
    return isNegated ? applied(Op::logicalNot, std::move(call)) : call;
  }
  const Op op = isNegated ? oppositeOf(test.op) : test.op;
  if (!test.isOtherATerm) return comparisonWithNumber(op, std::move(term), test.other);
  Expression other = terms_.expressionOf(static_cast<size_t>(test.other));
  if (test.op == Op::equal && term.op == Op::bitXor) {
    return applied(op, applied(Op::bitXor, std::move(term), std::move(other)), number(0));
  }
  // The shorter side comes first, unless the longer is a remainder: x == y + 1, but n % (l + r) < l.
  if (term.op == Op::remainder && other.op != Op::remainder) {
    return applied(op, std::move(term), std::move(other));
  }
  return applied(mirrorOf(op), std::move(other), std::move(term));
}

}  // namespace chipboard::lab::formula
