// Why, in the Lab: the position's moves with their results.
#include "app/lab/controls.hpp"
#include "app/play.hpp"

namespace chipboard::lab {

std::string describeMoveResult(const Answers& answers, Cell move) {
  Value value = answers.valueAfter(move);
  if (value.moves) ++*value.moves;  // as in the verdict, the move itself counts
  const std::string target = answers.state.nameMove(move);
  return say("{}{}: {}", target.starts_with('(') ? "To " : "", target, describeValue(value));
}

// In Map the move's result becomes the start. One that ends the game is no start, and so is shown in Play.
Action followMove(const Shown& shown, Cell move) {
  if (shown.modeId == ModeId::play) {
    return shown.isUsersTurn() ? Action(play::makeMove(move)) : action::Announce{"It is not your turn."};
  }
  const State next = *startOf(shown).after(move).as<State>();
  if (isStart(next.rules(), next.position())) return setStart(next);
  return Edit{[move](Document& document, const Solver& solver) {
    document.enterMode(ModeId::play);
    document.openStep = 0;
    if (document.isComputersTurnAfter(0)) document.side = Side::both;
    return play::makeMove(move).change(document, solver);
  }};
}

// A queen on a large board has hundreds of moves. The board shows them all.
Control moveResults(const Shown& shown) {
  constexpr size_t most = 100;
  Control list{Control::Kind::history, Control::Place::line, "Results of the moves"};
  const AnyState state = shown.state();
  const std::optional<Answers> answers = answersFor(*state.as<State>(), shown.solver);
  if (!answers) return list;
  std::vector<Cell> moves = answers->state.targets();
  std::ranges::stable_sort(moves, std::greater(), [&](Cell move) {
    return merit(answers->valueAfter(move), answers->state.toMove());
  });
  moves.resize(std::min(moves.size(), most));
  for (const Cell move : moves) {
    const std::string result = describeMoveResult(*answers, move);
    list.options.push_back({.label = result, .action = followMove(shown, move), .caption = result});
  }
  return list;
}

}  // namespace chipboard::lab
