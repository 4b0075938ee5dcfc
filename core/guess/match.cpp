// The moves in Play. A guess is the cell of its number.
#include "guess/game.hpp"
#include "text/format.hpp"
#include "text/number.hpp"

namespace chipboard::guess {

int64_t State::countLegalMoves() const { return legalMovesBlock().columns.size(); }
bool State::isLegal(Move move) const { return legalMovesBlock().contains(move); }
Block State::legalMovesBlock() const { return {{1, 1}, isOver ? Interval{} : legalGuesses(position)}; }

State State::afterNaming(int64_t guess) const {
  return State(Setup{.position = afterGuess(position, guess), .isOver = guess == position.target});
}

// Both ends, and a neighbour of X that is neither. The number 0 leaves a button blank.
std::vector<Move> State::offeredMoves() const {
  const auto [low, high] = position.range;
  const int64_t beside = position.target + 1 < high ? position.target + 1 : position.target - 1;
  return {{1, low}, {1, beside > low ? beside : 0}, {1, high > low ? high : 0}};
}

std::string State::nameMove(Move move) const { return move.column > 0 ? decimal(move.column) : ""; }

std::string State::describeMove(Move move) const {
  constexpr std::array<std::string_view, 3> replies{"too large", "too small", "which is X"};
  return say("names {}, {}", move.column, replies[static_cast<size_t>(reply(position, move.column))]);
}

std::string State::describeLegalMoves() const {
  return say("from {} to {}", position.range.first, position.range.last);
}

std::string State::writeMove(Move move) const { return decimal(move.column); }

std::optional<Move> State::readMove(std::string_view text) const {
  return readNumber(text).transform([](int64_t number) { return Move{1, number}; });
}

}  // namespace chipboard::guess
