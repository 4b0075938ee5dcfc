#include "draw/legend.hpp"
#include "guess/game.hpp"
#include "text/format.hpp"

namespace chipboard::guess {
namespace {

std::string verdict(const AnyState& state) {
  const Position position = positionOf(state);
  if (isOver(state)) return say("{} wins: {} named X.", position.toMove, opponent(position.toMove));
  if (const auto guess = winningGuess(position)) {
    return say("{} wins: the winning guess is {}.", position.toMove, *guess);
  }
  return say("{} wins: every guess of {}'s loses.", winner(position), position.toMove);
}

Steps reason(const AnyState& state) {
  const Position position = positionOf(state);
  const Player mover = position.toMove;
  const auto [below, above] = heaps(position);
  const int64_t pairs = std::min(below, above);
  Steps steps{{{"Two heaps", say("Around X = {} lie two heaps, {} below and {} above. A guess takes any "
                                 "amount from one heap: this is Nim.",
                                 position.target, below, above)},
               {"Mirror images", pairs == 0 ? "No number has a mirror image on the other side of X."
                                            : say("{} of numbers {} each other about X. Whoever takes from "
                                                  "one side can be answered on the other.",
                                                  counted(pairs, "pair"), pairs == 1 ? "mirrors" : "mirror")},
               {"What is left over",
                say("Nothing. The heaps are equal, so {} mirrors every guess until {} must name X.",
                    opponent(mover), mover)}}};
  if (const auto guess = winningGuess(position)) {
    steps[2].text =
        say("{} names {}, which takes the {} without a mirror image and leaves {} in each heap. Then {} must "
            "name X in the end.",
            mover, *guess, std::abs(below - above), pairs, opponent(mover));
  }
  return steps;
}

std::string tip(const AnyState& start, size_t /*picked*/, Cell cell) {
  if (!match.legalMoves(start).contains(cell.column)) return say("{} is outside the range", cell.column);
  const Outcome result = value(match.after(start, cell.column));
  return say("Alice {}. {}", match.describeMove(start, cell.column), describe(result));
}

}  // namespace

constexpr Words words{
    .rules = [](const AnyState& /*start*/) -> std::string {
      return "In turns, name a number from L to R, which cuts the range there; whoever names X loses.";
    },
    .allRules =
        "Both players know the number X in the range L to R. In turns, Alice first, they name a number in "
        "the range. If it is above X the referee says Large, if below Small, and the range ends just short "
        "of it. Whoever names X loses. From Nowcoder contest 89, problem D.",
    .hint = "Drag L, R or X to see who wins.",
    .cellName = [](const AnyState& /*state*/, Cell cell) { return decimal(cell.column); },
};

constexpr Answers answers{
    .layers = layers,
    .answer = [](const AnyState& state) { return std::string(name(value(state))); },
    .verdict = verdict,
    .reason = reason,
    .tip = tip,
    .value = value,
    .explainMistake = explainMistake,
    .summarizePairs = summarizePairs,
};

}  // namespace chipboard::guess
