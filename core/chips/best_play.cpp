// Best play: the hunter steps towards the runner's column, and the runner away from the hunter's. In
// one column the runner heads for the side with more room. Once level or past, both walk straight on.
// Each phase repeats one pair of steps, so the position after any number of moves takes constant time.
#include "chips/game.hpp"
#include "text/format.hpp"

namespace chipboard::chips {
namespace {

constexpr int64_t sign(int64_t number) { return std::clamp<int64_t>(number, -1, 1); }

// Where a runner in the hunter's own column is after so many rounds. The hunter follows each step, so
// the runner walks to the middle of the board and zigzags there.
int64_t dodge(Board board, int64_t column, int64_t rounds) {
  const int64_t middle = (board.columns + 1) / 2;
  const int64_t distance = std::abs(middle - column);
  if (rounds <= distance) return column + sign(middle - column) * rounds;
  return std::min(middle + (rounds - distance) % 2, board.columns);
}

// So many rounds of one move each, the runner's first.
Position afterRounds(Position position, int64_t rounds) {
  Cell& runner = position.chip(position.toMove);
  Cell& hunter = position.chip(opponent(position.toMove));
  const int64_t away = sign(runner.column - hunter.column);
  const int64_t wall = away < 0 ? 1 : position.board.columns;
  // The runner stops at the wall, and the chase lasts until the hunter is there too.
  const int64_t chase = away == 0 ? 0 : std::min(rounds, std::abs(wall - hunter.column));
  runner.column = Interval{1, position.board.columns}.nearest(runner.column + away * chase);
  hunter.column += away * chase;
  if (chase < rounds) runner.column = hunter.column = dodge(position.board, hunter.column, rounds - chase);
  position.alice.row += rounds;
  position.bob.row -= rounds;
  return position;
}

Position afterWalking(Position position, int64_t moves) {
  const Player first = position.toMove;
  position.chip(first).row += forward(first) * ((moves + 1) / 2);
  position.chip(opponent(first)).row += forward(opponent(first)) * (moves / 2);
  if (moves % 2 != 0) position.toMove = opponent(first);
  return position;
}

int64_t bestColumn(const Position& position) {
  const int64_t own = position.chip(position.toMove).column;
  if (gap(position) <= 0) return own;
  if (gap(position) % 2 == 0) return afterRounds(position, 1).chip(position.toMove).column;
  return own + sign(position.chip(opponent(position.toMove)).column - own);
}

}  // namespace

Outcome Answers::outcome() const {
  const Position& position = state.position;
  return position.alice == position.bob ? winFor(opponent(position.toMove)) : chips::outcome(position);
}

MoveId Answers::bestMove() const { return {bestColumn(state.position)}; }

int64_t Answers::bestLength() const {
  const Position& position = state.position;
  if (outcome() != Outcome::draw) return gap(position);
  const auto movesLeft = [&](Player player) {
    return player == Player::alice ? position.board.rows - position.alice.row : position.bob.row - 1;
  };
  return std::min(2 * movesLeft(position.toMove), 2 * movesLeft(opponent(position.toMove)) + 1);
}

AnyState Answers::afterBest(int64_t moves) const {
  Position position = state.position;
  while (moves > 0 && gap(position) > 0) {
    const int64_t rounds = gap(position) % 2 == 0 ? std::min(moves, gap(position)) / 2 : 0;
    position = rounds > 0 ? afterRounds(position, rounds) : afterMove(position, bestColumn(position));
    moves -= rounds > 0 ? 2 * rounds : 1;
  }
  return state.withPosition(afterWalking(position, moves));
}

std::string Answers::explainBlunder(const MoveId& move) const {
  const Position next = afterMove(state.position, move.front());
  const Cell best = afterMove(state.position, bestColumn(state.position)).chip(state.toMove());
  if (gap(next) <= 0) return formatted("It passes the other chip instead of capturing it on {}.", best);
  if (outcome() == Outcome::draw) {
    return formatted(
        "From there every column that {} can get to is covered. Going to {} would have kept an escape.",
        state.toMove(), best);
  }
  return formatted("It lets {} escape through column {}. Going to {} would have kept every column covered.",
                   next.toMove, escapeColumn(hunt(next)), best);
}

}  // namespace chipboard::chips
