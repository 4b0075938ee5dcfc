#include "app/announcements.hpp"

#include "app/play_controls.hpp"

namespace chipboard {
namespace {

// Empty for a control that holds no value of the user's.
std::string valueOf(const Control& control) {
  if (control.kind == Control::Kind::code) return {};
  const auto selected = std::ranges::find_if(control.options, &Option::isSelected);
  if (control.kind == Control::Kind::number) return decimal(control.value);
  if (control.kind == Control::Kind::toggle) return selected != control.options.end() ? "on" : "off";
  const bool isChoice = control.kind == Control::Kind::choice || control.kind == Control::Kind::menu ||
                        control.kind == Control::Kind::tools;
  return isChoice && selected != control.options.end() ? selected->label : control.text;
}

void describeControls(const Shown& before, const Shown& after, std::vector<std::string>& parts) {
  const std::vector<Control> earlier = controlsOf(before);
  for (const Control& control : controlsOf(after)) {
    const auto same = std::ranges::find(earlier, control.id, &Control::id);
    if (same != earlier.end() && control.place != Control::Place::modes &&
        valueOf(*same) != valueOf(control) && !valueOf(control).empty() && control.id != "piece") {
      parts.push_back(formatted("{}: {}", control.label, valueOf(control)));
    }
  }
}

void describePieces(const Shown& before, const Shown& after, std::vector<std::string>& parts) {
  for (size_t piece = 0; piece < after.pieces().size(); ++piece) {
    const Cell cell = after.start->cellOf(piece);
    const bool isNewlySelected = after.selectedPiece == piece && before.selectedPiece != piece;
    const bool wasThere = before.game == after.game && piece < before.pieces().size();
    if (wasThere && !isNewlySelected && before.start->cellOf(piece) == cell) continue;
    parts.push_back(formatted("{}{} on {}", after.pieces()[piece].name, isNewlySelected ? " selected," : "",
                              after.start->cellName(cell)));
  }
}

// The last move, and the one before it if that was the user's and this is the reply.
void describeMoves(const Shown& before, const Shown& after, std::vector<std::string>& parts) {
  const int64_t last = after.movesShown;
  if (last == before.movesShown && (last == 0 || before.state() == after.state())) return;
  if (last == 0) return parts.push_back("At the start");
  for (int64_t number = last == before.movesShown + 2 ? last - 1 : last; number <= last; ++number) {
    const Turn turn = after.line.turn(after.start, number);
    parts.push_back(formatted("Move {}. {}{}", number, play::describeMove(turn.before, turn.move),
                              play::isBlunder(after, turn) ? ", which changes the result" : ""));
  }
}

}  // namespace

std::string describeChange(const Shown& before, const Shown& after) {
  const bool isNewGame = before.game != after.game;
  std::vector<std::string> parts;
  if (isNewGame) parts.emplace_back(after.game->title);
  if (isNewGame || before.modeId != after.modeId) parts.emplace_back(after.mode().label());
  if (!isNewGame) describeControls(before, after, parts);
  describePieces(before, after, parts);
  if (after.openStep > 0 && after.openStep != before.openStep) {
    const ReasonStep step = after.reason().steps[static_cast<size_t>(after.openStep - 1)];
    parts.push_back(formatted("{}: {}", step.title, step.text.substr(0, step.text.size() - 1)));
  }
  if (after.modeId == ModeId::play) describeMoves(before, after, parts);
  return parts.empty() ? "" : joined(parts, ". ") + '.';
}

std::string describeView(const Camera& camera) {
  if (camera.showsWholeBoard()) return "The whole board is in view.";
  const auto [rows, columns] = camera.visible();
  if (camera.grid().board.rows == 1) return formatted("Showing {} to {}.", columns.first, columns.last);
  return formatted("Showing rows {} to {}, columns {} to {}.", rows.first, rows.last, columns.first,
                   columns.last);
}

}  // namespace chipboard
