// Who wins Eat the Chip. Everything here takes constant time, with either side to move.
#pragma once

#include "rules.hpp"

namespace chipboard::chips {

// Positive while the chips still approach each other.
constexpr int64_t gap(const Position& position) { return position.bob.row - position.alice.row; }

// The chips share a row after exactly `gap` moves, so only the player who makes that move, the
// hunter, can win. The other is the runner.
struct Hunt {
  Player hunter = Player::alice;
  int64_t hunterMoves = 0;
  int64_t runnerMoves = 0;
  int64_t meetingRow = 0;
  Interval hunterReach;  // columns of the meeting row
  Interval runnerReach;

  constexpr bool succeeds() const { return hunterReach.contains(runnerReach); }
};

// Meaningful when gap(position) > 0.
constexpr Hunt hunt(const Position& position) {
  const Player hunter = gap(position) % 2 != 0 ? position.toMove : opponent(position.toMove);
  const int64_t runnerMoves = gap(position) / 2;
  const int64_t hunterMoves = gap(position) - runnerMoves;
  return {.hunter = hunter,
          .hunterMoves = hunterMoves,
          .runnerMoves = runnerMoves,
          .meetingRow = position.chip(hunter).row + forward(hunter) * hunterMoves,
          .hunterReach = reach(position.board, position.chip(hunter).column, hunterMoves),
          .runnerReach = reach(position.board, position.chip(opponent(hunter)).column, runnerMoves)};
}

constexpr Outcome outcome(const Position& position) {
  if (gap(position) <= 0) return Outcome::draw;
  const Hunt chase = hunt(position);
  return chase.succeeds() ? winFor(chase.hunter) : Outcome::draw;
}

// The starts in one row that are no draw. They are adjacent, and the same player wins them all.
struct RowWins {
  Player winner = Player::alice;
  Interval columns;
};

// The wins when the `varied` chip starts in this row, and the other stays where it is.
constexpr RowWins winsInRow(Position position, Player varied, int64_t row) {
  position.chip(varied).row = row;
  if (gap(position) <= 0) return {};
  const Hunt chase = hunt(position);
  const int64_t width = position.board.columns;
  if (varied == chase.hunter) {
    // The hunter must be able to get to both ends of the runner's reach.
    const Interval starts{chase.runnerReach.last - chase.hunterMoves,
                          chase.runnerReach.first + chase.hunterMoves};
    return {chase.hunter, intersection(starts, {1, width})};
  }
  // The runner must be unable to get past either end, and nobody gets past a wall.
  const Interval guarded = chase.hunterReach;
  return {chase.hunter,
          {guarded.first == 1 ? 1 : guarded.first + chase.runnerMoves,
           guarded.last == width ? width : guarded.last - chase.runnerMoves}};
}

// The largest board has about 10^30 starting pairs.
__extension__ using Count = __int128;

struct Counts {
  Count alice = 0;
  Count bob = 0;
  Count draw = 0;

  constexpr Count total() const { return alice + bob + draw; }
};

// The outcomes of all starting pairs, with Alice to move. The board is within maxRows x maxColumns.
Counts countOutcomes(Board board);

}  // namespace chipboard::chips
