// What games on a grid turn on: parity and remainders, sums and differences, edges, and the chips' distance.
// The terms name the numbers as the program reads them.
#include <cstdlib>

#include "tester/problems/lab/problem.hpp"

namespace chipboard::lab {
namespace {

class VocabularyMaker {
 public:
  explicit VocabularyMaker(std::shared_ptr<const SolvedSetup> game) : game_(std::move(game)) {}

  Vocabulary make() {
    addOutcomes();
    if (setup_.rules.hasTwoChips) {
      const Chip alice = addChip(0, "Alice");
      const Chip bob = addChip(2, "Bob");
      addRelations(alice, bob);
    } else {
      addChip(0, "the piece");
    }
    measures_.push_back(measure("the number of moves until the end", [game = game_](const Case& c) {
      return game->valueOf(c).moves.value_or(notApplicable);
    }));
    return allTerms({facts_, measures_, comparisons_, remainders_});
  }

 private:
  // A chip's measures. On a board of one row or one column it has only one.
  using Chip = std::vector<Term>;

  void addFact(std::string_view words, std::string_view opposite, Term::Value test) {
    facts_.push_back(fact(words, opposite, std::move(test)));
  }

  // Adds the measure, its parity, and its remainders up to that of this divisor.
  Term addMeasure(const std::string& name, int64_t lastDivisor, const Term::Value& value) {
    addFact(name + " is even", name + " is odd", [value](const Case& c) { return value(c) % 2 == 0; });
    const std::string operand = name.contains(' ') && !name.ends_with('|') ? formatted("({})", name) : name;
    for (int64_t divisor = 3; divisor <= lastDivisor; ++divisor) {
      remainders_.push_back(
          {Term::Kind::remainder, formatted("{} mod {}", operand, divisor), {}, [=](const Case& c) {
             return value(c) % divisor;
           }});
    }
    return measures_.emplace_back(measure(name, value));
  }

  void addOutcomes() {
    for (const Outcome outcome : {Outcome::alice, Outcome::bob, Outcome::draw}) {
      addFact(outcome == Outcome::draw ? "it should be a draw" : formatted("{} should win", name(outcome)),
              outcome == Outcome::draw ? "someone should win" : "",
              [game = game_, outcome](const Case& c) { return game->valueOf(c).outcome == outcome; });
    }
    addFact("best play goes on for ever", "",
            [game = game_](const Case& c) { return game->valueOf(c).ending == Ending::endless; });
  }

  Term addCoordinate(size_t field, std::string_view chip, int64_t size) {
    const bool isRow = field % 2 == 0;
    const auto addEdge = [&](std::string_view edge, int64_t number) {
      addFact(formatted("{} is in the {}", chip, edge), formatted("{} is not in the {}", chip, edge),
              [field, number](const Case& c) { return c[field] == number; });
    };
    addEdge(isRow ? "top row" : "first column", setup_.origin);
    addEdge(isRow ? "bottom row" : "last column", setup_.origin + size - 1);
    // A game in one heap repeats with a longer period.
    const int64_t lastDivisor = setup_.rules.hasTwoChips ? 4 : isLine() ? 12 : 8;
    // A pattern is none until the board shows it three times.
    return addMeasure(std::string(names_[field]), std::min(lastDivisor, size / 3),
                      [field](const Case& c) { return c[field]; });
  }

  Chip addChip(size_t x, std::string_view chip) {
    const size_t y = x + 1;
    const auto [rows, columns] = setup_.rules.board;
    if (isLine()) return {addCoordinate(rows == 1 ? y : x, chip, std::max(rows, columns))};

    Chip own{addCoordinate(x, chip, rows), addCoordinate(y, chip, columns)};
    const Interval innerRows{setup_.origin + 1, setup_.origin + rows - 2};
    const Interval innerColumns{setup_.origin + 1, setup_.origin + columns - 2};
    addFact(formatted("{} is on an edge", chip), formatted("{} is off the edges", chip),
            [=](const Case& c) { return !innerRows.contains(c[x]) || !innerColumns.contains(c[y]); });
    const auto named = [&](Pattern<std::string_view, std::string_view> pattern) {
      return formatted(pattern, names_[x], names_[y]);
    };
    own.push_back(addMeasure(named("{} + {}"), 4, [=](const Case& c) { return c[x] + c[y]; }));
    own.push_back(addMeasure(named("max({}, {})"), 0, [=](const Case& c) { return std::max(c[x], c[y]); }));
    const Term least =
        addMeasure(named("min({}, {})"), 0, [=](const Case& c) { return std::min(c[x], c[y]); });
    const Term apart =
        addMeasure(named("|{} − {}|"), 4, [=](const Case& c) { return std::abs(c[x] - c[y]); });
    comparisons_.push_back(comparison(own[0], own[1]));
    comparisons_.push_back(comparison(least, apart));
    return own;
  }

  void addRelations(const Chip& alice, const Chip& bob) {
    const auto rowsApart = [](const Case& c) { return std::abs(c[0] - c[2]); };
    const auto columnsApart = [](const Case& c) { return std::abs(c[1] - c[3]); };
    addMeasure(isLine() ? "the chips' distance" : "the chips' distance in straight steps", 0,
               [=](const Case& c) { return rowsApart(c) + columnsApart(c); });
    if (!isLine()) {
      addMeasure("the chips' distance in a king's moves", 0,
                 [=](const Case& c) { return std::max(rowsApart(c), columnsApart(c)); });
      const Term rows = addMeasure("|xa − xb|", 3, rowsApart);
      comparisons_.push_back(comparison(rows, addMeasure("|ya − yb|", 3, columnsApart)));
    }
    for (size_t i = 0; i < alice.size(); ++i) comparisons_.push_back(comparison(alice[i], bob[i]));
    // The sum is a rook's number of steps to the corner, and the larger number is a king's.
    if (isLine()) return;
    comparisons_.push_back(comparison(alice[2], bob[3]));
    comparisons_.push_back(comparison(alice[3], bob[2]));
  }

  bool isLine() const { return setup_.rules.board.rows == 1 || setup_.rules.board.columns == 1; }

  std::shared_ptr<const SolvedSetup> game_;
  const Setup& setup_ = game_->setup;
  std::vector<std::string_view> names_ = splitAt(fieldNamesOf(setup_.rules), ' ');
  // The plainer kinds of term come first in the vocabulary.
  std::vector<Term> facts_;
  std::vector<Term> measures_;
  std::vector<Term> comparisons_;
  std::vector<Term> remainders_;
};

}  // namespace

Vocabulary vocabularyOf(const std::shared_ptr<const SolvedSetup>& game) {
  return VocabularyMaker(game).make();
}

}  // namespace chipboard::lab
