// The Lab: games on a grid whose rules are data. docs/lab.md describes them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../terms/grid.hpp"
#include "../terms/players.hpp"

namespace chipboard::lab {

inline constexpr int64_t largestSquare = 1024;
inline constexpr int64_t maxCells = largestSquare * largestSquare;
// The length of one player's list of moves.
inline constexpr int64_t maxMoves = 64;

struct Limits {
  int64_t side = 0;   // rows, and columns
  int64_t reach = 0;  // the steps of all of one player's moves, with each slide at its longest
};

inline constexpr Limits onePieceLimits{.side = maxCells, .reach = maxCells};
// One piece's cells, times the steps of one player's moves. A long slide that only an edge or a block stops
// counts as 32 steps.
inline constexpr int64_t maxOnePieceWork = int64_t{1} << 28;
inline constexpr Limits twoChipLimits{.side = 64, .reach = 1024};

constexpr bool fits(Board board, bool hasTwoChips) {
  const int64_t side = (hasTwoChips ? twoChipLimits : onePieceLimits).side;
  return board.rows <= side && board.columns <= side && board.rows * board.columns <= maxCells;
}

// A step, which jumps whatever lies between, or a slide, which repeats it up to `steps` times.
struct Move {
  static constexpr int64_t unlimited = maxCells;

  int64_t down = 0;
  int64_t right = 0;
  int64_t steps = 1;

  constexpr bool isPass() const { return down == 0 && right == 0; }
  constexpr auto operator<=>(const Move&) const = default;
};

using Moves = std::vector<Move>;

// Sorted, with only the longest move in each direction. Lists that allow the same then compare equal.
Moves simplified(Moves moves);

enum class Tile : std::uint8_t { empty, block, goal, aliceGoal, bobGoal };

constexpr bool isGoalFor(Tile tile, Player player) {
  return tile == Tile::goal || tile == (player == Player::alice ? Tile::aliceGoal : Tile::bobGoal);
}

constexpr bool canStartOn(Tile tile, Player player) {
  return tile != Tile::block && !isGoalFor(tile, player);
}

// What is painted on the cells. It has no size, and what lies beyond a board plays no part in its game.
// Copies share their cells until one is changed, so a copy takes constant time.
class Tiles {
 public:
  // Takes constant time.
  Tile at(Cell cell) const;
  // Ignores a cell that no board has.
  void set(Cell cell, Tile tile);
  // The board's cells with this tile, which is not the empty one, row by row.
  std::vector<Cell> find(Tile tile, Board board) const;
  bool isEmpty() const { return rows_->empty(); }
  bool operator==(const Tiles& other) const { return rows_ == other.rows_ || *rows_ == *other.rows_; }

  Tiles() = default;
  // There is no moving, which would leave no rows behind.
  Tiles(const Tiles&) = default;
  Tiles& operator=(const Tiles&) = default;

 private:
  using Rows = std::vector<std::vector<Tile>>;  // with nothing empty at the end of a row, or of the rows
  std::shared_ptr<Rows> rows_ = std::make_shared<Rows>();
};

// Who wins when a chip lands on the other. With `blocked` it may neither land on it nor pass it.
enum class Meet : std::uint8_t { mover, alice, bob, blocked };
// The result for a player who has no move.
enum class Stuck : std::uint8_t { draw, loses, wins };
// Who is given the drawn games.
enum class Draws : std::uint8_t { draw, alice, bob };

constexpr Outcome outcomeOfDraw(Draws draws) {
  if (draws == Draws::draw) return Outcome::draw;
  return draws == Draws::alice ? Outcome::alice : Outcome::bob;
}

// Which edges are joined.
enum class Wrap : std::uint8_t { off, sides, both };

struct Rules {
  Board board;
  bool hasTwoChips = false;  // otherwise both players move one piece
  Moves alice = {};
  Moves bob = {};
  Tiles tiles = {};
  Meet meet = Meet::mover;
  Stuck stuck = Stuck::draw;
  Draws draws = Draws::draw;
  Wrap wrap = Wrap::off;

  const Moves& moves(Player player) const { return player == Player::alice ? alice : bob; }
  Limits limits() const { return hasTwoChips ? twoChipLimits : onePieceLimits; }
  // One piece, and the same moves for both.
  bool isImpartial() const { return !hasTwoChips && simplified(alice) == simplified(bob); }
  bool operator==(const Rules&) const = default;
};

struct Position {
  Cell a;       // Alice's chip, or the one piece
  Cell b = {};  // Bob's chip, if he has one
  Player toMove = Player::alice;

  constexpr bool operator==(const Position&) const = default;
};

// What is wrong with some rules or a start, and the key of a link that holds it.
struct Mistake {
  std::string key;
  std::string cause;
};

std::optional<Mistake> findMistake(const Rules& rules);
// A start has no chip off the board, on a block, on its own goal or on the other chip.
std::optional<Mistake> findMistake(const Rules& rules, const Position& start);

// The functions below expect rules that pass this test, and a start or a position that play leads to.
inline bool isValid(const Rules& rules) { return !findMistake(rules); }
bool isStart(const Rules& rules, const Position& position);
// The cells on which this player's chip may start, row by row.
std::vector<Cell> startingCells(const Rules& rules, Player player);

// The cell of the chip that this player moves.
inline Cell chipOf(const Rules& rules, const Position& position, Player player) {
  return rules.hasTwoChips && player == Player::bob ? position.b : position.a;
}

// Who has won, if the last move ended on a goal or on the other chip.
std::optional<Player> winnerAt(const Rules& rules, const Position& position);
// The cells that the player to move can go to, each once and row by row. A pass goes to the chip's own cell.
std::vector<Cell> legalMoves(const Rules& rules, const Position& position);
Position afterMove(const Rules& rules, Position position, Cell target);

}  // namespace chipboard::lab
