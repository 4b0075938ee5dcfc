// Games whose rules are written as text, over one to four whole numbers. docs/rules.md describes the
// language.
#pragma once

#include <utility>

#include "expression.hpp"
#include "solution.hpp"

namespace chipboard::lab::written {

inline constexpr size_t mostNumbers = 4;
inline constexpr int64_t mostStarts = int64_t{1} << 21;     // the product of the ranges' lengths
inline constexpr int64_t mostPositions = int64_t{1} << 22;  // that play reaches
inline constexpr int64_t mostMoves = int64_t{1} << 31;      // that are tried, legal or not
inline constexpr int64_t mostMovesOfOne = int64_t{1} << 20;
inline constexpr int64_t largestInRange = 1'000'000'000'000'000;

// The numbers that the rules do not name are 0.
using Position = std::array<int64_t, mostNumbers>;

// A `for` or an `if`.
struct Clause {
  enum class Kind : std::uint8_t { condition, range, list, divisors };

  Kind kind = Kind::condition;
  std::vector<Expression> values;  // the condition, the two ends, the list's items, or the dividend

  bool operator==(const Clause&) const = default;
};

// Where a line is in the text.
struct Line {
  size_t number = 1;
  size_t offset = 0;
  size_t length = 0;
};

// Its names are the position's numbers, and then those of its `for`s.
struct MoveLine {
  Line line;
  std::optional<Player> player = {};  // if it is not for both
  std::vector<Clause> clauses = {};
  std::vector<Expression> results = {};  // the numbers of each part in turn
};

struct Rules {
  std::string text;
  Line firstLine = {};
  std::vector<std::string> names = {};
  std::vector<Interval> ranges = {};  // a position has no number below its range, but may have one above
  std::optional<Expression> condition = {};
  std::vector<MoveLine> moves = {};
  Stuck stuck = Stuck::loses;
  Draws draws = Draws::draw;

  bool isImpartial() const;
  bool hasSplits() const;
  bool isWithinRanges(const Position& position) const;
  bool exists(const Position& position) const;
  // "n = 5, k = 3"
  std::string describe(const Position& position) const;
};

std::expected<Rules, TextError> parse(std::string_view text);

// What a move leaves: one position, or the sorted parts of a split.
using Parts = std::vector<Position>;
// Each move once, in ascending order.
std::expected<std::vector<Parts>, TextError> legalMoves(const Rules& rules, const Position& position,
                                                        Player toMove);

// All that solving finds, as flat arrays that can be copied to another thread or module.
struct Table {
  std::vector<Interval> box;          // the ranges, or more if play often leaves them
  std::vector<std::uint32_t> scores;  // for each position, and for each player unless the moves are the same
  std::vector<std::uint32_t> grundy;  // for each position, or empty
  std::vector<std::uint64_t> beyond;  // the positions outside the box, in two words each
};

class PositionIndex;

class Solution {
 public:
  // Joins a table to the rules that it was solved for. Gives nothing if its sizes do not fit them.
  static std::optional<Solution> from(Rules rules, Table table);

  const Rules& rules() const { return rules_; }
  const Table& table() const { return table_; }

  // These know the starts, and all that play reaches from them. A game with splits has no counts of moves.
  std::optional<Value> at(const Position& position, Player toMove = Player::alice) const;
  std::optional<int64_t> grundy(const Position& position) const;
  // They exist with the same moves for both and no way back to a position.
  bool hasGrundyNumbers() const { return !table_.grundy.empty(); }

  Counts counts(Player first = Player::alice) const;

 private:
  Solution(Rules rules, Table table);

  Rules rules_;
  Table table_;
  std::shared_ptr<const PositionIndex> index_;
  bool isImpartial_ = rules_.isImpartial();
  bool hasSplits_ = rules_.hasSplits();
};

// Hears now and then how much work has been done, in moves tried, and cancels the solve by returning false.
using OnMoves = std::function<bool(int64_t moves)>;

// Solves all starts, with either player to move, and the further positions, which must exist.
std::expected<Solution, TextError> solve(const Rules& rules, std::span<const Position> further = {},
                                         const OnMoves& onMoves = {});

// Goes on to the next position within the ranges, with the last number changing fastest. After the last one
// it returns false.
inline bool stepWithin(std::span<const Interval> ranges, Position& position) {
  for (size_t i = ranges.size(); i-- > 0; position[i] = ranges[i].first) {
    if (++position[i] <= ranges[i].last) return true;
  }
  return false;
}

// Visits them all, for as long as `visit` returns true. No range is empty.
void forEachWithin(std::span<const Interval> ranges, const auto& visit) {
  Position position{};
  std::ranges::transform(ranges, position.begin(), &Interval::first);
  while (visit(std::as_const(position)) && stepWithin(ranges, position)) {
  }
}

}  // namespace chipboard::lab::written
