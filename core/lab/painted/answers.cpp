#include "lab/painted/answers.hpp"

namespace chipboard::lab {

std::shared_ptr<const GameAnswers> PaintedState::answers(
    const std::shared_ptr<const SolvedTable>& table) const {
  const auto solved = std::dynamic_pointer_cast<const SolvedGame>(table);
  if (!solved || !solved->covers(rules())) return nullptr;
  return std::make_shared<const PaintedAnswers>(shared<PaintedState>(), solved);
}

std::optional<Value> PaintedAnswers::valueAt(ModeId mode, size_t selectedPiece, Cell cell) const {
  const Position position = state_->positionAt(mode, selectedPiece, cell);
  return isStart(state_->rules(), position) ? std::optional(solution().at(position)) : std::nullopt;
}

std::string_view PaintedAnswers::whyNoGrundyNumbers() const {
  if (solution().hasGrundyNumbers()) return {};
  return state_->rules().isImpartial() ? "No Grundy numbers: play can come back to a cell."
                                       : "Grundy numbers need one piece, and the same moves for both.";
}

std::vector<ReasonStep> PaintedAnswers::summarizePairs() const {
  const Board board = state_->rules().board;
  const Player first = state_->toMove();
  const Counts counts = table_->counts(first);
  const auto share = [&](int64_t part) {
    return formatted("{} ({})", part, percentage(part, counts.total()));
  };
  std::vector<ReasonStep> steps{
      {"How many there are", formatted("The {}×{} board has {} {}.", board.rows, board.columns,
                                       counts.total(), counts.total() == 1 ? "start" : "starts")},
      {"Who wins them", formatted("With {} to move: Alice {}, Bob {}, Draw {}.", first, share(counts.alice),
                                  share(counts.bob), share(counts.draw))}};
  if (const int64_t longest = finalRound() - 1; longest > 0) {
    steps.push_back(
        {"The longest win",
         formatted("It takes {}, when the winner hurries and the loser delays.", counted(longest, "move"))});
  }
  return steps;
}

}  // namespace chipboard::lab
