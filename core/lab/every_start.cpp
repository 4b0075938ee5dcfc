// Every start. Two chips on a small board have an atlas. Otherwise each cell is a start of the first chip.
#include "lab/state.hpp"

namespace chipboard::lab {

Cell Atlas::cellOf(Cell alice, Cell bob) const {
  return {(alice.row - 1) * miniature().rows + bob.row,
          (alice.column - 1) * miniature().columns + bob.column};
}

Position Atlas::positionAt(Cell cell, Player toMove) const {
  const auto [rows, columns] = miniature();
  return {{cell.row / rows + 1, cell.column / columns + 1}, {cell.row % rows, cell.column % columns}, toMove};
}

Position positionAt(const State& state, ModeId mode, size_t selectedPiece, Cell cell) {
  if (mode == ModeId::everyStart && state.hasAtlas()) {
    return Atlas{state.rules().board}.positionAt(cell, state.toMove());
  }
  Position position = state.position();
  (mode == ModeId::map && selectedPiece == 1 ? position.b : position.a) = cell;
  return position;
}

// In a larger atlas the cells would be specks.
bool State::hasAtlas() const {
  return rules().hasTwoChips && rules().board.rows <= 12 && rules().board.columns <= 12;
}

std::optional<AnyState> State::startAt(Cell cell) const {
  const Position start = positionAt(*this, ModeId::everyStart, 0, cell);
  return isStart(rules(), start) ? std::optional<AnyState>(withPosition(start)) : std::nullopt;
}

Cell State::cellOfStart() const {
  return hasAtlas() ? Atlas{rules().board}.cellOf(position().a, position().b) : position().a;
}

std::string State::describeStart() const {
  if (!rules().hasTwoChips) return cellName(position().a);
  return say("Alice {}, Bob {}", cellName(position().a), cellName(position().b));
}

std::vector<ReasonStep> Answers::summarizePairs() const {
  const Board board = state.rules().board;
  const Player first = state.toMove();
  const Counts counts = table->counts(first);
  const auto share = [&](int64_t part) { return say("{} ({})", part, percentage(part, counts.total())); };
  std::vector<ReasonStep> steps{
      {"How many there are", say("The {}×{} board has {} {}.", board.rows, board.columns, counts.total(),
                                 counts.total() == 1 ? "start" : "starts")},
      {"Who wins them", say("With {} to move: Alice {}, Bob {}, Draw {}.", first, share(counts.alice),
                            share(counts.bob), share(counts.draw))}};
  if (const int64_t longest = table->finalRound(first) - 1; longest > 0) {
    steps.push_back({"The longest win", say("It takes {}, when the winner hurries and the loser delays.",
                                            counted(longest, "move"))});
  }
  return steps;
}

}  // namespace chipboard::lab
