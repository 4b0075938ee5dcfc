#include "app/move_results.hpp"

#include "app/play.hpp"

namespace chipboard {

std::shared_ptr<const MoveResults> openMoveResults(const Shown& shown) {
  return shown.openStep > 0 && shown.answerSource ? shown.answerSource->answers<MoveResults>(shown.state())
                                                  : nullptr;
}

// A queen on a large board has hundreds of moves. The board shows them all.
std::vector<Control> moveResults(const Shown& shown) {
  constexpr size_t most = 100;
  const std::shared_ptr<const MoveResults> results = openMoveResults(shown);
  if (!results) return {};
  Control list{"move-results", Control::Kind::history, Control::Place::line, "Results of the moves"};
  for (const MoveId& move : results->rankedMoves(most)) {
    const std::string result = results->describeResult(move);
    list.options.push_back({.label = result, .action = followMove(shown, move), .caption = result});
  }
  return {list};
}

// In Map the move's result becomes the start. One that ends the game is no start, and so is shown in Play.
Action followMove(const Shown& shown, const MoveId& move) {
  if (shown.modeId == ModeId::play) {
    return shown.isUsersTurn() ? Action(play::makeMove(move)) : action::Announce{"It is not your turn."};
  }
  return Edit{[move = move](Document& document, const AnswerSource& answerSource) -> Result<> {
    if (const AnyState next = document.start.match()->after(move); !next->fault()) {
      document.start = next;
      return {};
    }
    document.enterMode(ModeId::play);
    document.openStep = 0;
    if (document.isComputersTurnAfter(0)) document.side = Side::both;
    return play::makeMove(move).change(document, answerSource);
  }};
}

}  // namespace chipboard
