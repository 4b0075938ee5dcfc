#include "draw/legend.hpp"
#include "guess/game.hpp"
#include "text/format.hpp"

namespace chipboard::guess {
namespace {

std::string describePairs(int64_t pairs) {
  if (pairs == 0) return "No number has a mirror image on the other side of X.";
  return formatted("{} about X. A guess on one side can be answered with its mirror image on the other.",
                   pairs == 1 ? "Two numbers mirror each other"
                              : formatted("{} pairs of numbers mirror each other", pairs));
}

std::string describeLeftOver(const Position& position) {
  const Player mover = position.toMove;
  const auto [below, above] = heaps(position);
  const std::optional<int64_t> guess = winningGuess(position);
  if (!guess && below == 0) return formatted("Only X is left, so {} must name it.", mover);
  if (!guess) {
    return formatted(
        "No number is left over. The heaps are equal, so {} mirrors every guess until {} must name X.",
        opponent(mover), mover);
  }
  const int64_t pairs = std::min(below, above);
  const std::string rest =
      pairs == 0 ? formatted("only X, which {} must name", opponent(mover))
                 : formatted("{} in each heap. Then {} mirrors every guess until {} must name X", pairs,
                             mover, opponent(mover));
  return formatted(
      "{} names {}. That takes the {} without a mirror image, and leaves {}.", mover, *guess,
      std::abs(below - above) == 1 ? "one number" : formatted("{} numbers", std::abs(below - above)), rest);
}

}  // namespace

std::string Answers::verdict() const {
  const Position position = state.position;
  if (state.isOver) return formatted("{} wins: {} named X.", position.toMove, opponent(position.toMove));
  if (const auto guess = winningGuess(position)) {
    return formatted("{} wins: the winning guess is {}.", position.toMove, *guess);
  }
  return formatted("{} wins: every guess of {}'s loses.", winner(position), position.toMove);
}

std::vector<ReasonStep> Answers::reason() const {
  const Position position = state.position;
  const auto [below, above] = heaps(position);
  return {
      {"Two heaps",
       formatted(
           "Around X = {} lie two heaps of numbers, {} below and {} above. A guess takes any amount from one "
           "heap, as in Nim.",
           position.target, below, above),
       "What does a guess take away?"},
      {"Mirror images", describePairs(std::min(below, above)), "Which numbers mirror each other?"},
      {"What is left over", describeLeftOver(position), "Is any number left over?"}};
}

std::string Answers::tip(size_t /*selectedPiece*/, Cell cell) const {
  if (!state.moveTo(cell)) return formatted("{} is outside the range", cell.column);
  return formatted("Alice {}. {}", state.describeMove({cell.column}),
                   describe(Answers(state.afterNaming(cell.column)).outcome()));
}

std::string State::describeRules() const {
  return "In turns, Alice and Bob name a number from L to R, and the range is cut off there. Whoever names X "
         "loses.";
}

}  // namespace chipboard::guess
