#include "lab/language/moves.hpp"

#include "lab/language/arithmetic.hpp"
#include "terms/sort.hpp"

namespace chipboard::lab::written {
namespace {

// The rows in which a progression is at least so large.
Interval rowsAtLeast(const Column& column, size_t rows, int64_t least) {
  const auto last = static_cast<int64_t>(rows) - 1;
  const bool startsAbove = column.first >= least;
  if (startsAbove == (column[rows - 1] >= least)) return startsAbove ? Interval{0, last} : Interval();
  if (startsAbove) return {0, (column.first - least) / -column.step};
  return {(least - column.first + column.step - 1) / column.step, last};
}

// Gives the number of rows that are left.
size_t keepRows(Column& column, std::span<const bool> isKept, int64_t* list) {
  size_t kept = 0;
  for (size_t row = 0; row < isKept.size(); ++row) {
    list[kept] = column[row];
    kept += isKept[row] ? 1U : 0U;
  }
  column = {.values = list};
  return kept;
}

std::vector<int64_t> divisorsOf(int64_t number) {
  std::vector<int64_t> divisors;
  for (int64_t small = number > 0 ? integerRoot(number) : 0; small > 0; --small) {
    if (arithmetic::remainder(number, small) != 0) continue;
    divisors.push_back(small);
    if (small * small != number) divisors.push_back(number / small);
  }
  return divisors;
}

}  // namespace

TextError onLine(Line line, const std::string& message) {
  return {"Line " + std::to_string(line.number) + ": " + message, line.offset, line.length};
}

std::string inWords(int64_t number) {
  std::string digits = std::to_string(number);
  for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

bool MoveLister::fail(Line line, const Position& position, std::string_view words) {
  const bool isBeyond = !rules_.isWithinRanges(position);
  error_ = onLine(line, "at " + rules_.describe(position) +
                            (isBeyond ? ", which play reaches beyond the ranges, it " : " it ") +
                            std::string(words));
  return false;
}

bool MoveLister::hasNoFault(const Column& column) {
  const int64_t least = column.values != nullptr
                            ? *std::min_element(column.values, column.values + evaluator_.rows)
                            : column.first;
  return !isFault(least) || fail(line_->line, position_, describeFault(least));
}

bool MoveLister::countTries(int64_t tries) {
  tried_ = apply(Op::add, tried_, tries);
  return (!isFault(tried_) && tried_ <= mostMovesOfOne) ||
         fail(line_->line, position_,
              "tries more than " + inWords(mostMovesOfOne) +
                  " moves; shorten its loops, or limit the numbers with \"if\"");
}

bool MoveLister::isLastLoop(size_t clause) const {
  return std::ranges::all_of(std::span(line_->clauses).subspan(clause + 1),
                             [](const Clause& later) { return later.kind == Clause::Kind::condition; });
}

std::expected<bool, TextError> MoveLister::isStart(const Position& position) {
  const int64_t holds = rules_.condition ? evaluate(*rules_.condition, position) : 1;
  if (!isFault(holds)) return holds != 0;
  fail(rules_.firstLine, position, describeFault(holds));
  return std::unexpected(error_);
}

std::expected<int64_t, TextError> MoveLister::list(const Position& position, Player toMove,
                                                   const Visit& visit) {
  position_ = position;
  visit_ = &visit;
  tried_ = 0;
  for (size_t i = 0; i < rules_.names.size(); ++i) evaluator_.names[i] = {position[i]};
  for (const MoveLine& line : rules_.moves) {
    if (line.player.value_or(toMove) != toMove) continue;
    line_ = &line;
    evaluator_.rows = 1;
    evaluator_.release(0);
    if (!countTries(1) || !runClauses(0, rules_.names.size())) return std::unexpected(error_);
  }
  return tried_;
}

bool MoveLister::runClauses(size_t clause, size_t name) {
  if (clause == line_->clauses.size()) return !*visit_ || visitResults();
  return line_->clauses[clause].kind == Clause::Kind::condition ? runCondition(clause, name)
                                                                : runLoop(clause, name);
}

// Only the last loop's variable differs between the rows, so it is all that needs to be thinned out.
bool MoveLister::runCondition(size_t clause, size_t name) {
  const Column holds = evaluator_.evaluate(line_->clauses[clause].values[0]);
  if (!hasNoFault(holds)) return false;
  if (holds.isConstant()) return holds.first == 0 || runClauses(clause + 1, name);
  std::array<bool, Evaluator::mostRows> isKept;  // NOLINT(*-member-init): only the rows in use are read.
  for (size_t row = 0; row < evaluator_.rows; ++row) isKept[row] = holds[row] != 0;
  evaluator_.rows =
      keepRows(evaluator_.names[name - 1], {isKept.data(), evaluator_.rows}, evaluator_.newList());
  return evaluator_.rows == 0 || runClauses(clause + 1, name);
}

bool MoveLister::runLoop(size_t clause, size_t name) {
  const Clause& loop = line_->clauses[clause];
  if (loop.kind == Clause::Kind::range) {
    const Column first = evaluator_.evaluate(loop.values[0]);
    const Column last = evaluator_.evaluate(loop.values[1]);
    if (!hasNoFault(first) || !hasNoFault(last)) return false;
    const int64_t count = apply(Op::add, apply(Op::subtract, last.first, first.first), 1);
    return last.first < first.first || runWithValues(clause, name, {first.first, 1}, count);
  }
  std::vector<int64_t> values;
  values.reserve(loop.values.size());
  for (const Expression& item : loop.values) {
    values.push_back(evaluator_.evaluate(item).first);
    if (!hasNoFault({values.back()})) return false;
  }
  if (loop.kind == Clause::Kind::divisors) {
    // Each trial division counts as a move.
    if (values[0] > 0 && !countTries(integerRoot(values[0]))) return false;
    if (!*visit_ && isLastLoop(clause)) return true;
    values = divisorsOf(values[0]);
  }
  return runWithValues(clause, name, {.values = values.data()}, std::ssize(values));
}

bool MoveLister::runWithValues(size_t clause, size_t name, const Column& values, int64_t count) {
  if (!countTries(count)) return false;
  const bool isLast = isLastLoop(clause);
  if (isLast && !*visit_) return true;
  const size_t start = evaluator_.mark();
  const auto total = static_cast<size_t>(count);
  for (size_t done = 0; done < total; done += isLast ? Evaluator::mostRows : 1) {
    evaluator_.rows = isLast ? std::min(total - done, Evaluator::mostRows) : 1;
    evaluator_.names[name] = isLast ? values.from(done) : Column{values[done]};
    if (!runClauses(clause + 1, name + 1)) return false;
    evaluator_.release(start);
  }
  return true;
}

bool MoveLister::visitResults() {
  results_.clear();
  for (const Expression& result : line_->results) {
    results_.push_back(evaluator_.evaluate(result));
    if (!hasNoFault(results_.back())) return false;
  }
  if (!keepExisting()) return false;
  if (evaluator_.rows > 0) (*visit_)({evaluator_.rows, results_});
  return true;
}

// A progression leaves its range at one place, so it is cut short without a look at its rows.
bool MoveLister::keepExisting() {
  const size_t numbers = rules_.names.size();
  size_t& rows = evaluator_.rows;
  Interval kept{0, static_cast<int64_t>(rows) - 1};
  bool needsLook = rules_.condition.has_value();
  for (size_t i = 0; i < results_.size(); ++i) {
    if (results_[i].values != nullptr) {
      needsLook = true;
    } else {
      kept = intersection(kept,
                          rowsAtLeast(results_[i], rows, rules_.ranges[i < numbers ? i : i % numbers].first));
    }
  }
  rows = static_cast<size_t>(kept.size());
  if (rows == 0) return true;
  for (Column& column : results_) column = column.from(static_cast<size_t>(kept.first));
  if (!needsLook) return true;

  std::array<bool, Evaluator::mostRows> flags;  // NOLINT(*-member-init): only the rows in use are read.
  const std::span isKept(flags.data(), rows);
  std::ranges::fill(isKept, true);
  for (size_t first = 0; first < results_.size(); first += numbers) {
    if (!markUnwanted(std::span(results_).subspan(first, numbers), isKept)) return false;
  }
  if (std::ranges::count(isKept, false) == 0) return true;
  for (Column& column : results_) rows = keepRows(column, isKept, evaluator_.newList());
  return true;
}

bool MoveLister::markUnwanted(std::span<const Column> part, std::span<bool> isKept) {
  for (size_t i = 0; i < part.size(); ++i) {
    existence_.names[i] = part[i];
    if (part[i].values == nullptr) continue;
    for (size_t row = 0; row < isKept.size(); ++row) {
      isKept[row] &= part[i].values[row] >= rules_.ranges[i].first;
    }
  }
  if (!rules_.condition) return true;
  existence_.rows = isKept.size();
  existence_.release(0);
  const Column holds = existence_.evaluate(*rules_.condition);
  for (size_t row = 0; row < isKept.size(); ++row) {
    if (isKept[row] && isFault(holds[row])) {
      return fail(rules_.firstLine, positionIn(part, row), describeFault(holds[row]));
    }
    isKept[row] &= holds[row] != 0;
  }
  return true;
}

std::expected<std::vector<Parts>, TextError> legalMoves(const Rules& rules, const Position& position,
                                                        Player toMove) {
  const size_t numbers = rules.names.size();
  std::vector<Parts> moves;
  const std::expected<int64_t, TextError> tried =
      MoveLister(rules).list(position, toMove, [&](const Targets& targets) {
        for (size_t row = 0; row < targets.count; ++row) {
          Parts& parts = moves.emplace_back();
          for (size_t first = 0; first < targets.numbers.size(); first += numbers) {
            parts.push_back(positionIn(targets.numbers.subspan(first, numbers), row));
          }
          sortBy(parts);
        }
      });
  if (!tried) return std::unexpected(tried.error());
  sortBy(moves);
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
  return moves;
}

}  // namespace chipboard::lab::written
