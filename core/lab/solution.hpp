// Who wins a game of the Lab from every start, and in how many moves.
#pragma once

#include <functional>
#include <new>

#include "rules.hpp"

namespace chipboard::lab {

// How the game ends when neither player errs.
enum class Ending : std::uint8_t {
  win,
  noMoveLeft,  // a draw in which a player gets stuck, whichever drawing moves they choose
  endless,     // a draw that they can keep up for ever
};

struct Value {
  Outcome outcome = Outcome::draw;  // the rules may give a drawn game to a player
  Ending ending = Ending::win;
  // Both players' turns, when the winner hurries and the loser delays. A drawn game has no count, and nor
  // has a sum of games.
  std::optional<int64_t> moves = {};

  bool operator==(const Value&) const = default;
};

// Higher is better for this player: a quick win, a slow one, a drawn game, a slow loss, a quick one.
int64_t merit(const Value& value, Player player);

struct Counts {
  int64_t alice = 0;
  int64_t bob = 0;
  int64_t draw = 0;

  constexpr int64_t total() const { return alice + bob + draw; }
  constexpr bool operator==(const Counts&) const = default;
};

// The solver reads 64 bytes at a time, which should be one line of the processor's cache and not two.
template <class Item>
struct CacheAligned {
  using value_type = Item;
  static constexpr std::align_val_t line{64};

  CacheAligned() = default;
  template <class Other>
  constexpr CacheAligned(const CacheAligned<Other>& /*other*/) {}
  Item* allocate(std::size_t count) { return static_cast<Item*>(::operator new(count * sizeof(Item), line)); }
  void deallocate(Item* items, std::size_t /*count*/) { ::operator delete(items, line); }
  bool operator==(const CacheAligned&) const = default;
};

// One bit for each start, with either player to move. The order is the solver's own.
using Bits = std::vector<std::uint64_t, CacheAligned<std::uint64_t>>;

// All that solving finds, as flat arrays that can be copied to another thread or module.
struct Table {
  Bits aliceWins;
  Bits bobWins;
  Bits endless;
  std::vector<Bits> moves;            // of the wins: an array for each binary digit, lowest first
  std::vector<std::uint32_t> grundy;  // for each cell, or empty
};

// Solving goes backwards from the end, a move a round; with two chips, once for each player's wins. Further
// rounds then sort the draws. How many there will be is not known in advance. A game with Grundy numbers
// needs no rounds.
struct Progress {
  int64_t round = 0;
  bool isSortingDraws = false;
};

// Is called at the start and after each round, and cancels the solve by returning false.
using OnProgress = std::function<bool(Progress)>;

class Solution {
 public:
  // Joins a table to the rules that it was solved for. Gives nothing if its sizes do not fit them.
  static std::optional<Solution> from(Rules rules, Table table);

  const Rules& rules() const { return rules_; }
  const Table& table() const { return table_; }

  // These take constant time. The position is a start, or one that play leads to.
  Value at(const Position& position) const;
  bool isLabelledBy(const Position& position, int64_t round) const;
  // They exist for one piece with the same moves for both and no way back to a cell. A block has none.
  bool hasGrundyNumbers() const { return !table_.grundy.empty(); }
  std::optional<int64_t> grundy(Cell cell) const;

  // The quickest win, or else a draw, or else the slowest loss. There is none once the game is over.
  std::optional<Cell> bestMove(const Position& position) const;

  // These read the whole table, 64 starts at a time.
  Counts counts(Player first) const;
  // The starts that each player has won by this round. All others count as draws.
  Counts countsByRound(Player first, int64_t round) const;
  // The most moves of any start that is won, which is the last round to label one.
  std::optional<int64_t> longestGame(Player first) const;

 private:
  Solution(Rules rules, Table table) : rules_(std::move(rules)), table_(std::move(table)) {}

  Rules rules_;
  Table table_;
};

// Gives nothing if the rules are not valid, or if it was cancelled.
std::optional<Solution> solve(const Rules& rules, const OnProgress& onProgress = {});

}  // namespace chipboard::lab
