// Every change to a document.
#pragma once

#include <variant>

#include "game/game.hpp"
#include "text/error.hpp"

namespace chipboard {
namespace action {

struct Load {
  Case start;
};
struct OpenInSetup {
  Case start;
};
struct SetField {
  size_t field;
  int64_t value;
};
struct Place {
  size_t piece;
  Cell cell;
};
struct ShiftAll {
  Cell by;
};
struct Select {
  size_t piece;
};
struct Set {
  size_t setting;
  int64_t value;
};
struct SetMode {
  Mode mode;
};
struct SetSide {
  Side side;
};
struct HideAnswers {
  bool hidden;
};
// Replaces the rest of the line, if an earlier step is shown.
struct Play {
  Move move;
};
// Past the end of the line, best moves are added.
struct GoTo {
  int64_t step;
};

}  // namespace action

using Action = std::variant<action::Load, action::OpenInSetup, action::SetField, action::Place,
                            action::ShiftAll, action::Select, action::Set, action::SetMode, action::SetSide,
                            action::HideAnswers, action::Play, action::GoTo>;

Result<Document> update(Document document, const Action& action);

// Says why the move, which would be the line's `number`th, is illegal.
Result<> checkMove(const Match& match, const State& state, Move move, int64_t number);
// Adds the moves that are not the user's to make: the opponent's reply, or all the rest when watching.
void addComputerMoves(Document& document);

}  // namespace chipboard
