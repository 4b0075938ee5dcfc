// What the Lab's games turn on: parity and remainders, sums and differences, edges, and the chips' distance.
// The terms name the numbers as the program reads them.
#include <cstdlib>

#include "lab/language/arithmetic.hpp"
#include "tester/problems/lab/problem.hpp"

namespace chipboard::lab {
namespace {

class VocabularyMaker {
 public:
  explicit VocabularyMaker(SharedGame game) : game_(std::move(game)) {}

  Vocabulary make() {
    addOutcomes();
    if (game_->order.hasList()) {
      addList();
    } else if (game_->request.painted() == nullptr) {
      addNumbers();
    } else if (game_->hasTwoChips()) {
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

  Term::Value ofSpot(std::function<int64_t(const Spot&)> value) const {
    return [game = game_, own = std::move(value)](const Case& c) { return own(game->order.firstPartOf(c)); };
  }

  void addFact(std::string_view words, std::string_view opposite, Term::Value test) {
    facts_.push_back(fact(words, opposite, std::move(test)));
  }

  void addRemainder(const std::string& name, Term::Value value) {
    remainders_.push_back({Term::Kind::remainder, name, {}, std::move(value)});
  }

  // Adds the measure, its parity, and its remainders up to that of this divisor.
  Term addMeasure(const std::string& name, int64_t lastDivisor, const Term::Value& value) {
    addFact(name + " is even", name + " is odd", [value](const Case& c) { return value(c) % 2 == 0; });
    const std::string operand = name.contains(" + ") ? formatted("({})", name) : name;
    for (int64_t divisor = 3; divisor <= lastDivisor; ++divisor) {
      addRemainder(formatted("{} mod {}", operand, divisor),
                   [=](const Case& c) { return arithmetic::remainder(value(c), divisor); });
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

  // A game in one heap repeats with a longer period. But a pattern is none until its range shows it three
  // times.
  Term addNumber(size_t index) {
    const int64_t lastDivisor = game_->hasTwoChips() ? 4 : varying_.size() == 1 ? 12 : 8;
    return addMeasure(names_[index], std::min(lastDivisor, ranges_[index].size() / 3),
                      ofSpot([index](const Spot& s) { return s[index]; }));
  }

  // Gives the two, their sum, the larger, the smaller and their distance.
  Chip addPair(size_t x, size_t y, const Term& first, const Term& second) {
    const auto named = [&](Pattern<std::string, std::string> pattern) {
      return formatted(pattern, names_[x], names_[y]);
    };
    const Term sum = addMeasure(named("{} + {}"), 4, ofSpot([=](const Spot& s) { return s[x] + s[y]; }));
    const Term most =
        addMeasure(named("max({}, {})"), 4, ofSpot([=](const Spot& s) { return std::max(s[x], s[y]); }));
    const Term least =
        addMeasure(named("min({}, {})"), 4, ofSpot([=](const Spot& s) { return std::min(s[x], s[y]); }));
    const Term apart =
        addMeasure(named("|{} − {}|"), 4, ofSpot([=](const Spot& s) { return std::abs(s[x] - s[y]); }));
    comparisons_.push_back(comparison(first, second));
    comparisons_.push_back(comparison(least, apart));
    return {first, second, sum, most};
  }

  // Of written rules, where one number is often the length of the other's steps.
  void addNumbers() {
    const auto own = mapped<Term>(varying_, [this](size_t index) { return addNumber(index); });
    for (size_t i = 0; i < own.size(); ++i) {
      const size_t x = varying_[i];
      addFact(names_[x] + " is a power of two", names_[x] + " is no power of two",
              ofSpot([x](const Spot& s) { return apply(Op::popcount, s[x], 0) == 1; }));
      addFact(names_[x] + " is a prime", names_[x] + " is no prime",
              ofSpot([x](const Spot& s) { return isPrime(s[x]); }));
      for (size_t j = 0; j < own.size(); ++j) {
        const size_t y = varying_[j];
        if (i < j) addPair(x, y, own[i], own[j]);
        for (int64_t more = 0; more <= 1 && i != j; ++more) {
          addRemainder(more == 0 ? formatted("{} mod {}", names_[x], names_[y])
                                 : formatted("{} mod ({} + 1)", names_[x], names_[y]),
                       ofSpot([=](const Spot& s) {
                         return s[y] + more > 0 ? arithmetic::remainder(s[x], s[y] + more) : notApplicable;
                       }));
        }
      }
    }
  }

  void addList() {
    const auto ofParts = [game = game_](std::function<int64_t(const Parts&)> value) -> Term::Value {
      return [game, own = std::move(value)](const Case& c) { return own(game->order.partsOf(c)); };
    };
    addMeasure("count", 4, ofParts([](const Parts& parts) { return std::ssize(parts); }));
    addFact("two pieces are the same", "no two pieces are the same", ofParts([](Parts parts) {
              std::ranges::sort(parts);
              return std::ranges::adjacent_find(parts) != parts.end();
            }));
    for (const size_t index : varying_) {
      if (std::ranges::count(game_->order.repeated, index) == 0) {
        addNumber(index);
        continue;
      }
      for (const auto& [op, words] :
           {std::pair{Op::add, "sum"}, {Op::bitXor, "XOR"}, {Op::max, "largest"}, {Op::min, "smallest"}}) {
        addMeasure(formatted("the {} of all {}", words, names_[index]), 0,
                   ofParts([index, fold = op](const Parts& parts) {
                     int64_t result = parts.front()[index];
                     for (const Spot& part : std::span(parts).subspan(1)) {
                       result = apply(fold, result, part[index]);
                     }
                     return result;
                   }));
      }
    }
    addMeasure("the XOR of the Grundy numbers", 0,
               ofParts([game = game_](const Parts& parts) { return game->grundyOf(parts); }));
  }

  Term addCoordinate(size_t index, std::string_view chip) {
    const bool isRow = index % 2 == 0;
    const auto addEdge = [&](std::string_view edge, int64_t number) {
      addFact(formatted("{} is in the {}", chip, edge), formatted("{} is not in the {}", chip, edge),
              ofSpot([index, number](const Spot& s) { return s[index] == number; }));
    };
    addEdge(isRow ? "top row" : "first column", ranges_[index].first);
    addEdge(isRow ? "bottom row" : "last column", ranges_[index].last);
    return addNumber(index);
  }

  Chip addChip(size_t x, std::string_view chip) {
    const size_t y = x + 1;
    if (isLine()) return {addCoordinate(ranges_[0].size() == 1 ? y : x, chip)};
    const Term row = addCoordinate(x, chip);
    const Term column = addCoordinate(y, chip);
    const Interval innerRows{ranges_[0].first + 1, ranges_[0].last - 1};
    const Interval innerColumns{ranges_[1].first + 1, ranges_[1].last - 1};
    addFact(formatted("{} is on an edge", chip), formatted("{} is off the edges", chip),
            ofSpot([=](const Spot& s) { return !innerRows.contains(s[x]) || !innerColumns.contains(s[y]); }));
    return addPair(x, y, row, column);
  }

  void addRelations(const Chip& alice, const Chip& bob) {
    const auto rowsApart = [](const Spot& s) { return std::abs(s[0] - s[2]); };
    const auto columnsApart = [](const Spot& s) { return std::abs(s[1] - s[3]); };
    addMeasure(isLine() ? "the chips' distance" : "the chips' distance in straight steps", 0,
               ofSpot([=](const Spot& s) { return rowsApart(s) + columnsApart(s); }));
    if (!isLine()) {
      addMeasure("the chips' distance in a king's moves", 0,
                 ofSpot([=](const Spot& s) { return std::max(rowsApart(s), columnsApart(s)); }));
      const Term rows = addMeasure("|xa − xb|", 3, ofSpot(rowsApart));
      comparisons_.push_back(comparison(rows, addMeasure("|ya − yb|", 3, ofSpot(columnsApart))));
    }
    for (size_t i = 0; i < alice.size(); ++i) comparisons_.push_back(comparison(alice[i], bob[i]));
    // The sum is a rook's number of steps to the corner, and the larger number is a king's.
    if (isLine()) return;
    comparisons_.push_back(comparison(alice[2], bob[3]));
    comparisons_.push_back(comparison(alice[3], bob[2]));
  }

  bool isLine() const { return ranges_[0].size() == 1 || ranges_[1].size() == 1; }

  SharedGame game_;
  const std::vector<std::string>& names_ = game_->numbering().names;
  const std::vector<Interval>& ranges_ = game_->numbering().ranges;
  std::vector<size_t> varying_ = game_->numbering().varying();
  // The plainer kinds of term come first in the vocabulary.
  std::vector<Term> facts_;
  std::vector<Term> measures_;
  std::vector<Term> comparisons_;
  std::vector<Term> remainders_;
};

}  // namespace

Vocabulary vocabularyOf(const SharedGame& game) { return VocabularyMaker(game).make(); }

}  // namespace chipboard::lab
