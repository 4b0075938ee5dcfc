#include "lab/solution.hpp"

#include <bit>

#include "lab/solver/layout.hpp"

namespace chipboard::lab {
namespace {

// No count of moves has more binary digits than the number of positions has.
constexpr size_t mostDigits = 26;
constexpr int64_t afterEveryRound = int64_t{1} << mostDigits;

int64_t countStarts(const Rules& rules) {
  const auto count = [&](Tile tile) { return std::ssize(rules.tiles.find(tile, rules.board)); };
  const int64_t aliceGoals = count(Tile::aliceGoal);
  const int64_t bobGoals = count(Tile::bobGoal);
  const int64_t forBoth =
      rules.board.rows * rules.board.columns - count(Tile::block) - count(Tile::goal) - aliceGoals - bobGoals;
  return rules.hasTwoChips ? (forBoth + bobGoals) * (forBoth + aliceGoals) - forBoth : forBoth;
}

// Those of a word's 64 starts whose count of moves is at most the limit. A higher digit overrules the lower.
Word withinMoves(const Table& table, size_t word, int64_t limit) {
  Word within = ~Word{0};
  if (limit >> table.moves.size() != 0) return within;
  for (size_t digit = 0; digit < table.moves.size(); ++digit) {
    const Word zeros = ~table.moves[digit][word];
    within = (limit >> digit & 1) != 0 ? within | zeros : within & zeros;
  }
  return within;
}

}  // namespace

int64_t merit(const Value& value, Player player) {
  if (value.ending != Ending::win) return 0;
  return (value.outcome == winFor(player) ? 1 : -1) * (afterEveryRound - value.moves.value_or(0));
}

std::optional<Solution> Solution::from(Rules rules, Table table) {
  if (!isValid(rules)) return std::nullopt;
  const auto fits = [words = Layout(rules).words()](const Bits& bits) { return bits.size() == words; };
  const bool isWhole =
      fits(table.aliceWins) && fits(table.bobWins) && fits(table.endless) &&
      table.moves.size() <= mostDigits && std::ranges::all_of(table.moves, fits) &&
      (table.grundy.empty() || std::ssize(table.grundy) == rules.board.rows * rules.board.columns);
  if (!isWhole) return std::nullopt;
  return Solution(std::move(rules), std::move(table));
}

Value Solution::at(const Position& position) const {
  if (const auto winner = winnerAt(rules_, position)) return {winFor(*winner), Ending::win, 0};
  const size_t bit = Layout(rules_).bit(position);
  const bool aliceWins = hasBit(table_.aliceWins, bit);
  if (!aliceWins && !hasBit(table_.bobWins, bit)) {
    return {outcomeOfDraw(rules_.draws), hasBit(table_.endless, bit) ? Ending::endless : Ending::noMoveLeft};
  }
  int64_t moves = 0;
  for (size_t digit = 0; digit < table_.moves.size(); ++digit) {
    moves |= static_cast<int64_t>(hasBit(table_.moves[digit], bit)) << digit;
  }
  return {aliceWins ? Outcome::alice : Outcome::bob, Ending::win, moves};
}

bool Solution::isLabelledBy(const Position& position, int64_t round) const {
  const std::optional<int64_t> moves = at(position).moves;
  return moves && *moves <= round;
}

std::optional<int64_t> Solution::grundy(Cell cell) const {
  if (!hasGrundyNumbers() || !rules_.board.contains(cell) || rules_.tiles.at(cell) == Tile::block) {
    return std::nullopt;
  }
  return table_.grundy[numberOf(rules_.board, cell)];
}

std::optional<Cell> Solution::bestMove(const Position& position) const {
  const std::vector<Cell> targets = legalMoves(rules_, position);
  if (targets.empty()) return std::nullopt;
  return std::ranges::max(targets, {}, [&](Cell target) {
    return merit(at(afterMove(rules_, position, target)), position.toMove);
  });
}

Counts Solution::counts(Player first) const {
  Counts all = countsByRound(first, afterEveryRound);
  if (rules_.draws == Draws::draw) return all;
  (rules_.draws == Draws::alice ? all.alice : all.bob) += all.draw;
  all.draw = 0;
  return all;
}

Counts Solution::countsByRound(Player first, int64_t round) const {
  const Layout layout(rules_);
  Counts won;
  for (size_t word = layout.firstWord(first); round >= 0 && word < layout.endWord(first); ++word) {
    const Word labelled = withinMoves(table_, word, round);
    won.alice += std::popcount(table_.aliceWins[word] & labelled);
    won.bob += std::popcount(table_.bobWins[word] & labelled);
  }
  won.draw = countStarts(rules_) - won.alice - won.bob;
  return won;
}

std::optional<int64_t> Solution::longestGame(Player first) const {
  const Layout layout(rules_);
  int64_t longest = -1;
  for (size_t word = layout.firstWord(first); word < layout.endWord(first); ++word) {
    const Word won = table_.aliceWins[word] | table_.bobWins[word];
    if (won == 0) continue;
    while (longest < 0 || (won & ~withinMoves(table_, word, longest)) != 0) ++longest;
  }
  if (longest < 0) return std::nullopt;
  return longest;
}

}  // namespace chipboard::lab
