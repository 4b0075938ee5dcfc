#include "chips/game.hpp"
#include "draw/legend.hpp"
#include "text/format.hpp"

namespace chipboard::chips {
namespace {

std::string_view subject(Player player) { return player == Player::alice ? "she" : "he"; }

std::string describeColumns(Interval columns) {
  return columns.size() == 1 ? formatted("column {}", columns.first)
                             : formatted("columns {} to {}", columns.first, columns.last);
}

std::string describeWalls(const Position& position, const Hunt& chase) {
  const auto isCut = [&](int64_t wall) {
    return std::abs(position.chip(chase.hunter).column - wall) < chase.hunterMoves ||
           std::abs(position.chip(opponent(chase.hunter)).column - wall) < chase.runnerMoves;
  };
  if (isCut(1) && isCut(position.board.columns)) return " Both walls are in the way.";
  if (!isCut(1) && !isCut(position.board.columns)) return "";
  return formatted(" The {} wall is in the way.", isCut(1) ? "left" : "right");
}

std::vector<ReasonStep> reasonWithoutHunt(const Position& position) {
  const std::string rows =
      gap(position) == 0
          ? formatted("The chips are level, both on row {}", position.alice.row)
          : formatted("The chips have already passed each other: Alice is on row {}, below Bob on row {}",
                      position.alice.row, position.bob.row);
  return {
      {"Who hunts", rows + ". Nobody hunts.", "Who can capture?"},
      {"Where each can be", "Alice only moves down and Bob only up, so every move takes them further apart.",
       "Where can each go?"},
      {"Who covers whom", "They have no row to meet on, so it is a draw.", "Can they meet?"}};
}

}  // namespace

std::string Answers::verdict() const {
  const Position position = state.position;
  if (position.alice == position.bob) {
    return formatted("{} wins: {} has captured.", opponent(position.toMove),
                     subject(opponent(position.toMove)));
  }
  if (legalColumns(position, position.toMove).empty()) {
    return formatted("Draw: {} has no move.", position.toMove);
  }
  if (gap(position) <= 0) return "Draw: the chips can no longer meet.";
  const Hunt chase = hunt(position);
  if (!chase.succeeds()) {
    return formatted("Draw: {} escapes through column {}.", opponent(chase.hunter), escapeColumn(chase));
  }
  if (chase.hunterMoves == 1) {
    return formatted("{} wins: {} can capture with one move.", chase.hunter, subject(chase.hunter));
  }
  return formatted("{} wins: {} is {} moves from a capture.", chase.hunter, subject(chase.hunter),
                   chase.hunterMoves);
}

std::vector<ReasonStep> Answers::reason() const {
  const Position position = state.position;
  if (gap(position) <= 0) return reasonWithoutHunt(position);
  const Hunt chase = hunt(position);
  const Player runner = opponent(chase.hunter);
  const std::string runnersReach =
      chase.runnerMoves == 0 ? formatted("stays in {}", describeColumns(chase.runnerReach))
                             : formatted("{} in {}", describeColumns(chase.runnerReach), chase.runnerMoves);
  const std::string hunts = formatted(
      "The gap is {}, which is {}{}, so {} makes the move that levels the chips. Only {} can capture.",
      gap(position), gap(position) % 2 != 0 ? "odd" : "even",
      position.toMove == Player::bob ? ", and Bob is to move" : "", chase.hunter, subject(chase.hunter));
  const std::string reaches =
      formatted("They meet on row {}. {} can reach {} in {}, and {} {}.{}", chase.meetingRow, chase.hunter,
                describeColumns(chase.hunterReach), counted(chase.hunterMoves, "move"), runner, runnersReach,
                describeWalls(position, chase));
  const std::string covers =
      chase.succeeds() ? formatted("{}'s reach lies inside {}'s, so {} follows each step and captures.",
                                   runner, chase.hunter, subject(chase.hunter))
                       : formatted("{} escapes through column {}, which {} cannot reach, so it is a draw.",
                                   runner, escapeColumn(chase), chase.hunter);
  return {{"Who hunts", hunts, "Who can capture?"},
          {"Where each can be", reaches, formatted("Where can each be on row {}?", chase.meetingRow)},
          {"Who covers whom", covers, formatted("Can {} get away?", runner)}};
}

std::string State::describeRules() const {
  const Player first = position.toMove;
  const auto way = [](Player player) { return player == Player::alice ? "down" : "up"; };
  return formatted(
      "In turns, {} steps {} and {} {}, straight or diagonally. Landing on the other chip wins. If they pass "
      "each other, it is a draw.",
      first, way(first), opponent(first), way(opponent(first)));
}

std::string Answers::tip(size_t selectedPiece, Cell cell) const {
  const Player varied = playerOf(selectedPiece);
  Position position = state.position;
  position.chip(varied) = cell;
  if (!isValid(position)) return formatted("{} stands on {}", opponent(varied), cell);
  return formatted("{} from {}: {}", varied, cell, describe(chips::outcome(position)));
}

std::string State::cellName(Cell cell) const { return formatted("row {}, column {}", cell.row, cell.column); }

std::string describeChangedRules(const State& state) {
  return state.position.toMove == Player::bob ? "Bob moves first." : "";
}

}  // namespace chipboard::chips
