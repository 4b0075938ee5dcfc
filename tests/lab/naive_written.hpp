// Random written rules, which know their own moves without the parser or the evaluator, and a solver that
// lists every move and labels the positions round by round.
#pragma once

#include <map>
#include <set>

#include "lab/written.hpp"
#include "tester/problems/random.hpp"
#include "text/format.hpp"

namespace chipboard::lab::naive {

using Names = std::vector<int64_t>;

// It never divides by zero, and stays small.
struct RandomExpression {
  std::string text;
  std::function<int64_t(const Names&)> valueFor;
};

inline int64_t floorOf(int64_t a, int64_t b) {
  int64_t quotient = a / b + 1;
  while (quotient * b > a) --quotient;
  return quotient;
}

inline RandomExpression constant(int64_t value) {
  return {formatted("({})", value), [value](const Names&) { return value; }};
}

inline RandomExpression named(size_t index) {
  return {formatted("v{}", index), [index](const Names& names) { return names[index]; }};
}

inline RandomExpression joining(Pattern<std::string, std::string> pattern, const RandomExpression& a,
                                const RandomExpression& b, int64_t (*op)(int64_t, int64_t)) {
  return {formatted(pattern, a.text, b.text),
          [a = a, b = b, op](const Names& names) { return op(a.valueFor(names), b.valueFor(names)); }};
}

inline RandomExpression randomExpression(Random& random, size_t names, int depth) {
  if (depth == 0) {
    return random.oneIn(3) ? constant(random.within({-1, 3}))
                           : named(static_cast<size_t>(random.within({0, static_cast<int64_t>(names) - 1})));
  }
  const RandomExpression a = randomExpression(random, names, depth - 1);
  const RandomExpression b = randomExpression(random, names, random.oneIn(2) ? 0 : depth - 1);
  const RandomExpression divisor = constant(random.within({2, 4}));
  using I = int64_t;
  switch (random.within({0, 12})) {
    case 0: return joining("({} + {})", a, b, [](I x, I y) { return x + y; });
    case 1: return joining("({} - {})", a, b, [](I x, I y) { return x - y; });
    case 2: return joining("({} * {})", a, b, [](I x, I y) { return x * y; });
    case 3: return joining("({} // {})", a, divisor, floorOf);
    case 4: return joining("({} % {})", a, divisor, [](I x, I y) { return x - y * floorOf(x, y); });
    case 5: return joining("min({}, {})", a, b, [](I x, I y) { return x < y ? x : y; });
    case 6: return joining("abs({} - {})", a, b, [](I x, I y) { return x < y ? y - x : x - y; });
    case 7: return joining("({} ^ {})", a, b, [](I x, I y) { return x ^ y; });
    case 8: return joining("({} < {})", a, b, [](I x, I y) -> I { return x < y; });
    case 9: return joining("({} and {})", a, b, [](I x, I y) { return x != 0 ? y : x; });
    case 10: return joining("({} or {})", a, b, [](I x, I y) { return x != 0 ? x : y; });
    case 11: return joining("({} in (1, {}))", a, b, [](I x, I y) -> I { return x == 1 || x == y; });
    default: return joining("({} if {} > 1 else 2)", a, b, [](I x, I y) { return y > 1 ? x : 2; });
  }
}

class RandomGame {
 public:
  using Position = written::Position;

  // Play stays within twice the ranges. Moves that only go down give Grundy numbers, and only those may
  // split.
  explicit RandomGame(Random& random)
      : numbers_(static_cast<size_t>(random.within({1, 3}))),
        goesDown_(random.oneIn(2)),
        isImpartial_(!random.oneIn(3)) {
    const bool maySplit = goesDown_ && isImpartial_ && random.oneIn(2);
    stuck = maySplit ? Stuck::loses : static_cast<Stuck>(random.within({0, 2}));
    std::vector<std::string> named;
    std::vector<std::string> walls;
    for (size_t i = 0; i < numbers_; ++i) {
      const int64_t first = goesDown_ ? random.within({0, 1}) : random.within({-2, 2});
      ranges.push_back({first, first + random.within({1, numbers_ == 1 ? 12 : 3})});
      named.push_back(formatted("v{} in {}..{}", i, first, ranges[i].last));
      walls.push_back(formatted("v{} <= {}", i, wallOf(i)));
    }
    if (random.oneIn(3)) condition_ = randomExpression(random, numbers_, 1);
    text = formatted("{} if {} and {}", joined(named, ", "), joined(walls, " and "), condition_.text);
    for (int64_t lines = random.within({1, 3}); lines > 0; --lines) {
      addLine(random, maySplit && random.oneIn(2));
    }
  }

  bool exists(const Position& position) const {
    for (size_t i = 0; i < numbers_; ++i) {
      if (position[i] < ranges[i].first || position[i] > wallOf(i)) return false;
    }
    return condition_.valueFor({position.begin(), position.end()}) != 0;
  }

  std::set<written::Parts> movesOf(const Position& position, Player toMove) const {
    std::set<written::Parts> moves;
    for (const Line& line : lines_) {
      Names names(position.begin(), position.begin() + static_cast<std::ptrdiff_t>(numbers_));
      if (line.player.value_or(toMove) == toMove) follow(line, 0, names, moves);
    }
    return moves;
  }

  bool isImpartial() const { return isImpartial_; }

  std::string text;
  std::vector<Interval> ranges;
  Stuck stuck;
  bool hasSplits = false;

 private:
  // A loop gives its values. A condition has none.
  struct Clause {
    std::function<Names(const Names&)> values;
    RandomExpression condition = {};
  };

  struct Line {
    std::optional<Player> player;
    std::vector<Clause> clauses;
    std::vector<RandomExpression> results;
  };

  int64_t wallOf(size_t i) const { return ranges[i].last + ranges[i].size(); }

  static Clause randomLoop(Random& random, size_t names, std::string& words) {
    const RandomExpression a = randomExpression(random, names, 0);
    const RandomExpression b = randomExpression(random, names, 1);
    const int64_t kind = random.within({0, 3});
    words += formatted(" for v{} in {}", names,
                       kind == 0   ? formatted("({}, {}, 2)", a.text, b.text)
                       : kind == 1 ? formatted("divisors({})", b.text)
                                   : formatted("{}..min({}, 9)", a.text, b.text));
    return {[=](const Names& known) {
      const int64_t first = a.valueFor(known);
      const int64_t second = b.valueFor(known);
      if (kind == 0) return Names{first, second, 2};
      Names values;
      for (int64_t value = kind == 1 ? 1 : first;
           value <= (kind == 1 ? second : std::min<int64_t>(second, 9)); ++value) {
        if (kind != 1 || second % value == 0) values.push_back(value);
      }
      return values;
    }};
  }

  void addLine(Random& random, bool splits) {
    Line& line = lines_.emplace_back();
    if (!isImpartial_) line.player = lines_.size() % 2 == 1 ? Player::alice : Player::bob;
    std::string clauses;
    size_t names = numbers_;
    for (int64_t count = random.within({0, 3}); count > 0; --count) {
      if (!random.oneIn(3)) {
        line.clauses.push_back(randomLoop(random, names++, clauses));
        continue;
      }
      line.clauses.push_back({{}, randomExpression(random, names, 2)});
      clauses += " if " + line.clauses.back().condition.text;
    }
    std::vector<std::string> parts;
    for (int part = 0; part < (splits ? 2 : 1); ++part) {
      std::vector<std::string> results;
      for (size_t i = 0; i < numbers_; ++i) {
        const RandomExpression change =
            randomExpression(random, names, static_cast<int>(random.within({0, 1})));
        line.results.push_back(
            goesDown_ && i == 0
                ? joining("{} - 1 - abs({})", named(i), change,
                          [](int64_t x, int64_t y) { return x - 1 - std::abs(y); })
                : joining("{} - {}", named(i), change, [](int64_t x, int64_t y) { return x - y; }));
        results.push_back(line.results.back().text);
      }
      parts.push_back(splits && numbers_ > 1 ? formatted("({})", joined(results, ", "))
                                             : joined(results, ", "));
    }
    hasSplits = hasSplits || splits;
    text += formatted("\n{}-> {}{}", line.player ? name(*line.player) : "",
                      splits ? formatted("[{}]", joined(parts, ", ")) : parts[0], clauses);
  }

  void follow(const Line& line, size_t next, Names& names, std::set<written::Parts>& moves) const {
    if (next == line.clauses.size()) {
      written::Parts parts(line.results.size() / numbers_);
      for (size_t i = 0; i < line.results.size(); ++i) {
        parts[i / numbers_][i % numbers_] = line.results[i].valueFor(names);
      }
      std::ranges::sort(parts);
      if (std::ranges::all_of(parts, [this](const Position& part) { return exists(part); })) {
        moves.insert(parts);
      }
    } else if (!line.clauses[next].values) {
      if (line.clauses[next].condition.valueFor(names) != 0) follow(line, next + 1, names, moves);
    } else {
      for (const int64_t value : line.clauses[next].values(names)) {
        names.push_back(value);
        follow(line, next + 1, names, moves);
        names.pop_back();
      }
    }
  }

  size_t numbers_;
  bool goesDown_;
  bool isImpartial_;
  RandomExpression condition_ = constant(1);
  std::vector<Line> lines_;
};

class WrittenSolver {
 public:
  using Node = std::pair<written::Position, Player>;

  explicit WrittenSolver(const RandomGame& random) {
    written::forEachWithin(random.ranges, [&](const written::Position& start) {
      for (const Player player : {Player::alice, Player::bob}) {
        if (random.exists(start)) reach(random, {start, player});
      }
      return true;
    });
    if (random.isImpartial()) findGrundyNumbers();
    if (!random.hasSplits) label(random.stuck);
    for (const auto& [node, own] : moves) {
      if (random.hasSplits) {
        values[node] = {winFor(grundy.at(node.first) == 0 ? opponent(node.second) : node.second)};
      }
    }
  }

  std::map<Node, std::set<written::Parts>> moves;
  std::map<Node, Value> values;
  std::map<written::Position, int64_t> grundy;  // empty if there are none

 private:
  void reach(const RandomGame& random, const Node& node) {
    if (moves.contains(node)) return;
    for (const written::Parts& parts : moves[node] = random.movesOf(node.first, node.second)) {
      for (const written::Position& part : parts) reach(random, {part, opponent(node.second)});
    }
  }

  void findGrundyNumbers() {
    for (size_t known = 1; known != grundy.size();) {
      known = grundy.size();
      for (const auto& [node, own] : moves) {
        std::set<int64_t> seen;
        for (const written::Parts& parts : own) {
          int64_t sum = 0;
          for (const written::Position& part : parts) {
            sum = sum >= 0 && grundy.contains(part) ? sum ^ grundy[part] : -1;
          }
          seen.insert(sum);
        }
        int64_t number = 0;
        while (seen.contains(number)) ++number;
        if (!seen.contains(-1)) grundy[node.first] = number;
      }
    }
    if (!std::ranges::all_of(moves,
                             [this](const auto& entry) { return grundy.contains(entry.first.first); })) {
      grundy.clear();
    }
  }

  // What a node is, given the labels of earlier rounds.
  std::optional<Value> judge(const Node& node, Stuck stuck, int64_t round, bool sortsDraws) const {
    const auto& [position, mover] = node;
    std::vector<std::optional<Value>> next;
    for (const written::Parts& parts : moves.at(node)) {
      const auto found = values.find({parts[0], opponent(mover)});
      next.push_back(found == values.end() ? std::nullopt : std::optional(found->second));
    }
    const auto leadsTo = [](Outcome outcome) {
      return [outcome](const std::optional<Value>& value) { return value && value->outcome == outcome; };
    };
    if (sortsDraws) {
      return std::ranges::count(next, std::optional<Value>()) == 0
                 ? std::optional(Value{Outcome::draw, Ending::noMoveLeft})
                 : std::nullopt;
    }
    if (next.empty() && stuck == Stuck::draw) return std::nullopt;
    if (next.empty() ? stuck == Stuck::wins : std::ranges::any_of(next, leadsTo(winFor(mover)))) {
      return Value{winFor(mover), Ending::win, round};
    }
    if (std::ranges::all_of(next, leadsTo(winFor(opponent(mover))))) {
      return Value{winFor(opponent(mover)), Ending::win, round};
    }
    return std::nullopt;
  }

  void label(Stuck stuck) {
    for (const bool sortsDraws : {false, true}) {
      for (int64_t round = 0;; ++round) {
        std::map<Node, Value> added;
        for (const auto& [node, own] : moves) {
          if (const auto value =
                  values.contains(node) ? std::nullopt : judge(node, stuck, round, sortsDraws)) {
            added[node] = *value;
          }
        }
        if (added.empty()) break;
        values.merge(added);
      }
    }
    for (const auto& [node, own] : moves) values.try_emplace(node, Value{Outcome::draw, Ending::endless});
  }
};

}  // namespace chipboard::lab::naive
