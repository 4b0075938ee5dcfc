// The moves in Play. A move is the number that is named.
#include "guess/game.hpp"
#include "text/format.hpp"
#include "text/number.hpp"

namespace chipboard::guess {

int64_t State::countLegalMoves() const { return legalMovesBlock().columns.size(); }
bool State::isLegal(const MoveId& move) const { return legalMovesBlock().columns.contains(move.front()); }

std::optional<MoveId> State::moveTo(Cell cell) const {
  return legalMovesBlock().contains(cell) ? std::optional(MoveId{cell.column}) : std::nullopt;
}

std::optional<Cell> State::targetOf(const MoveId& move) const { return Cell{1, move.front()}; }
Block State::legalMovesBlock() const { return {{1, 1}, isOver ? Interval{} : legalGuesses(position)}; }

State State::afterNaming(int64_t guess) const {
  return State(Setup{.position = afterGuess(position, guess), .isOver = guess == position.target});
}

// Both ends, and a neighbour of X that is neither.
std::vector<MoveId> State::offeredMoves() const {
  const auto [low, high] = position.range;
  const int64_t beside = position.target + 1 < high ? position.target + 1 : position.target - 1;
  return {{low}, beside > low ? MoveId{beside} : MoveId(), high > low ? MoveId{high} : MoveId()};
}

std::string State::nameMove(const MoveId& move) const { return decimal(move.front()); }

std::string State::describeMove(const MoveId& move) const {
  constexpr std::array<std::string_view, 3> replies{"too large", "too small", "which is X"};
  return formatted("names {}, {}", move.front(), replies[static_cast<size_t>(reply(position, move.front()))]);
}

std::string State::describeLegalMoves() const {
  return formatted("from {} to {}", position.range.first, position.range.last);
}

std::optional<MoveId> State::readMove(std::string_view text) const {
  return readNumber(text).transform([](int64_t number) { return MoveId{number}; });
}

}  // namespace chipboard::guess
