// Best play: the winner makes the heaps equal. The loser holds out longest by naming the lowest number.
#include "guess/game.hpp"
#include "text/format.hpp"

namespace chipboard::guess {
namespace {

Interval legalMoves(const State& state) {
  return state.decided ? Interval{} : legalGuesses(positionOf(state));
}

State after(const State& state, Move move) {
  const Position next = afterGuess(positionOf(state), move);
  return {{next.range.first, next.range.last, next.target}, next.toMove, move == next.target};
}

Outcome value(const State& state) { return winFor(state.decided ? state.toMove : winner(positionOf(state))); }

Move bestMove(const State& state) {
  return winningGuess(positionOf(state)).value_or(state.numbers[field::l]);
}

int64_t bestLength(const State& state) {
  if (state.decided) return 0;
  const auto [below, above] = heaps(positionOf(state));
  return 2 * std::min(below, above) + (below == above ? 1 : 2);
}

State afterBest(const State& start, int64_t moves) {
  State state = start;
  while (moves > 0) {
    // From equal heaps, each round takes one number off both ends.
    const auto [below, above] = heaps(positionOf(state));
    const int64_t rounds = below == above ? std::min(moves / 2, below) : 0;
    state.numbers[field::l] += rounds;
    state.numbers[field::r] -= rounds;
    if (rounds == 0) state = after(state, bestMove(state));
    moves -= rounds > 0 ? 2 * rounds : 1;
  }
  return state;
}

std::vector<Move> choices(const State& state, bool answersHidden) {
  const Position position = positionOf(state);
  const Interval range = position.range;
  std::vector<Move> moves;
  const auto offer = [&](Move move) {
    if (range.contains(move) && std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
  };
  if (!answersHidden) offer(bestMove(state));
  for (const Move move : {range.first, range.last, position.target - 1, position.target + 1}) {
    if (moves.size() < 4) offer(move);
  }
  return moves;
}

std::string describeMove(const State& state, Move move) {
  constexpr std::array<std::string_view, 3> replies{"Large", "Small", "Lose"};
  return say("names {}: {}", move, replies[static_cast<size_t>(reply(positionOf(state), move))]);
}

std::string explainMistake(const State& state, Move move) {
  const State next = after(state, move);
  const auto [below, above] = heaps(positionOf(next));
  const std::string fault =
      next.decided ? "It names X itself." : say("It leaves unequal heaps, {} and {}.", below, above);
  return say("{} Naming {} would have made the heaps equal.", fault, bestMove(state));
}

}  // namespace

constexpr Match match{
    .moveName = "guess",
    .legalMoves = legalMoves,
    .after = after,
    .value = value,
    .bestMove = bestMove,
    .bestLength = bestLength,
    .afterBest = afterBest,
    .cellOf = [](const State& /*state*/, Move move) { return Cell{1, move}; },
    .moveTo =
        [](const State& state, Cell cell) {
          return legalMoves(state).contains(cell.column) ? std::optional(cell.column) : std::nullopt;
        },
    .choices = choices,
    .describeMove = describeMove,
    .explainMistake = explainMistake,
};

}  // namespace chipboard::guess
