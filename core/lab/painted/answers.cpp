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

StartCounts PaintedAnswers::countStarts() const {
  const auto [alice, bob, draw] = table_->counts(state_->toMove());
  return {alice, bob, draw};
}

std::vector<ReasonStep> PaintedAnswers::describePattern() const {
  const int64_t longest = finalRound() - 1;
  if (longest == 0) return {};
  return {{"The longest win", formatted("It takes {}, when the winner hurries and the loser delays.",
                                        counted(longest, "move"))}};
}

}  // namespace chipboard::lab
