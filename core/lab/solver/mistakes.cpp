// The limits, and the other checks of rules and starts.
#include "lab/solver/slides.hpp"

namespace chipboard::lab {
namespace {

using std::to_string;

std::string withPieces(const Rules& rules) { return rules.hasTwoChips ? "with two chips" : "with one piece"; }

std::optional<Mistake> mistakeInBoard(const Rules& rules) {
  const Interval sides{1, rules.limits().side};
  const std::string allowed = withPieces(rules) + " it must be from 1 to " + to_string(sides.last);
  if (!sides.contains(rules.board.rows)) return Mistake{"h", allowed};
  if (!sides.contains(rules.board.columns)) return Mistake{"w", allowed};
  if (rules.board.rows * rules.board.columns <= maxCells) return std::nullopt;
  return Mistake{"w", "a board has at most " + to_string(maxCells) + " cells, so with " +
                          to_string(rules.board.rows) + " rows it must be at most " +
                          to_string(maxCells / rules.board.rows)};
}

// A move goes furthest from the corner that lies behind it.
int64_t mostSteps(const Rules& rules, Move move) {
  if (!crossesJoinedEdge(rules.wrap, move)) return std::min(move.steps, stepsAcross(rules.board, move));
  const Cell corner{move.down < 0 ? rules.board.rows : 1, move.right < 0 ? rules.board.columns : 1};
  int64_t steps = 0;
  walk(rules.board, rules.wrap, corner, move, [&](Cell) { return ++steps <= rules.limits().reach; });
  return steps;
}

std::optional<Mistake> mistakeInMoves(const Rules& rules, Player player) {
  const std::string key = player == Player::alice ? "alice" : "bob";
  if (std::ssize(rules.moves(player)) > maxMoves) {
    return Mistake{key, "a player has at most " + to_string(maxMoves) + " moves"};
  }
  const Interval changes{-onePieceLimits.side, onePieceLimits.side};
  int64_t reach = 0;
  int64_t work = 0;
  for (const Move move : rules.moves(player)) {
    if (!changes.contains(move.down) || !changes.contains(move.right)) {
      return Mistake{key, "a step crosses at most " + to_string(changes.last) + " rows and columns"};
    }
    if (!Interval{1, Move::unlimited}.contains(move.steps)) {
      return Mistake{key, "a slide's limit must be from 1 to " + to_string(Move::unlimited) + " steps"};
    }
    const int64_t steps = mostSteps(rules, move);
    reach += steps;
    work += isLongSlide(rules, move) ? stepsOfLongSlide : steps;
  }
  if (const int64_t most = maxOnePieceWork / (rules.board.rows * rules.board.columns);
      work > most && !rules.hasTwoChips) {
    return Mistake{key, "on this board a player's moves may have at most " + to_string(most) +
                            " steps in all, where a slide to the edge counts as 32; use fewer or shorter "
                            "slides, or a smaller board"};
  }
  if (reach <= rules.limits().reach) return std::nullopt;
  return Mistake{key, withPieces(rules) + " a player's moves may have at most " +
                          to_string(rules.limits().reach) +
                          " steps in all; use fewer or shorter slides, or a smaller board"};
}

std::optional<Mistake> mistakeInChip(const Rules& rules, Cell cell, Player player) {
  const std::string key = player == Player::alice ? "a" : "b";
  const std::string chip = rules.hasTwoChips ? std::string(name(player)) + "'s chip" : "the piece";
  if (!rules.board.contains(cell)) {
    return Mistake{key, chip + " is off the board of " + to_string(rules.board.rows) + " by " +
                            to_string(rules.board.columns)};
  }
  if (rules.tiles.at(cell) == Tile::block) return Mistake{key, chip + " is on a block"};
  if (isGoalFor(rules.tiles.at(cell), player)) return Mistake{key, chip + " is already on its goal"};
  return std::nullopt;
}

}  // namespace

std::optional<Mistake> findMistake(const Rules& rules) {
  if (auto mistake = mistakeInBoard(rules)) return mistake;
  for (const Player player : bothPlayers) {
    if (auto mistake = mistakeInMoves(rules, player)) return mistake;
  }
  if (rules.hasTwoChips) return std::nullopt;
  const std::string cause = "only two chips have goals of their own; with one piece, use goals";
  if (!rules.tiles.find(Tile::aliceGoal, rules.board).empty()) return Mistake{"goala", cause};
  if (!rules.tiles.find(Tile::bobGoal, rules.board).empty()) return Mistake{"goalb", cause};
  return std::nullopt;
}

std::optional<Mistake> findMistake(const Rules& rules, const Position& start) {
  if (auto mistake = mistakeInChip(rules, start.a, Player::alice)) return mistake;
  if (!rules.hasTwoChips) return std::nullopt;
  if (start.a == start.b) return Mistake{"b", "the chips share a cell"};
  return mistakeInChip(rules, start.b, Player::bob);
}

}  // namespace chipboard::lab
