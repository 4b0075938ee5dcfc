#include "app/keyboard.hpp"

#include "app/games.hpp"
#include "app/navigation.hpp"
#include "app/wording.hpp"

namespace chipboard {
namespace {

struct Arrow {
  std::string_view key;
  std::string_view direction;
  char cursorKey;
  Cell step;
};

constexpr std::array<Arrow, 4> arrows{{{"ArrowLeft", "left", '[', {0, -1}},
                                       {"ArrowRight", "right", ']', {0, 1}},
                                       {"ArrowUp", "up", '{', {-1, 0}},
                                       {"ArrowDown", "down", '}', {1, 0}}}};

Cell stepped(Cell cell, Cell step, int64_t times) {
  return {cell.row + step.row * times, cell.column + step.column * times};
}

// A key that runs into a wall is no error; it is only said.
void tryEach(Session& session, std::initializer_list<Action> actions, bool continues) {
  for (const Action& action : actions) {
    const Result<Document> next = update(session.document(), action);
    if (!next || next->start == session.document().start) continue;
    session.apply(action, continues);
    return;
  }
  session.announce("There is no room that way.");
}

// The second action hops over the other chip.
Command movePiece(Cell step) {
  return [step](Session& session, bool continues) {
    const Document& document = session.document();
    const Cell from = landmarksOf(document)[document.selected].cell;
    tryEach(session,
            {action::Place{document.selected, stepped(from, step, 1)},
             action::Place{document.selected, stepped(from, step, 2)}},
            continues);
  };
}

// The cells that the cursor can visit, and the one where it appears.
std::pair<Block, Cell> cursorRange(const Document& document) {
  if (document.mode == Mode::play) {
    const Match& match = *document.game->match;
    const State state = document.state();
    const Interval legal = match.legalMoves(state);
    return {blockAround(match.cellOf(state, legal.first), match.cellOf(state, legal.last)),
            match.cellOf(state, (legal.first + legal.last) / 2)};
  }
  const Board board = document.grid().board;
  return {{{1, board.rows}, {1, board.columns}},
          landmarksOf(document)[document.mode == Mode::setup ? document.selected : 0].cell};
}

Command moveCursor(Cell step, bool leaps) {
  return [step, leaps](Session& session, bool /*continues*/) {
    const Document& document = session.document();
    if (document.mode == Mode::play && !document.isUsersTurn()) {
      return session.announce("There is no move to choose.");
    }
    const auto [range, home] = cursorRange(document);
    const Block seen = session.camera().visible();
    const int64_t stride =
        leaps ? std::max<int64_t>((step.row != 0 ? seen.rows : seen.columns).size() / 10, 2) : 1;
    const Cell wanted = stepped(session.probe().value_or(home), step, stride);
    const Cell cell{range.rows.nearest(wanted.row), range.columns.nearest(wanted.column)};
    if (!session.camera().shows(cell)) session.moveCamera([cell](Camera& camera) { camera.reveal(cell); });
    session.setProbe(cell);
    const std::string tip = tipOf(session.document(), cell);
    session.announce(tip.empty() ? "Nothing here." : tip + '.');
  };
}

void addArrows(std::vector<Shortcut>& shortcuts, const Document& document) {
  const bool isOneRow = document.grid().isStrip || document.mode == Mode::play;
  for (const auto& [key, direction, cursorKey, step] : std::span(arrows).first(isOneRow ? 2 : 4)) {
    const std::string shifted = say("Shift+{}", key);
    if (document.mode == Mode::setup) {
      const auto shiftAll = [step](Session& session, bool continues) {
        tryEach(session, {action::ShiftAll{step}}, continues);
      };
      shortcuts.push_back({std::string(key),
                           say("Move {} {}", document.game->panel.pieces[document.selected].name, direction),
                           movePiece(step)});
      if (document.game->panel.pieces.size() > 1) {
        shortcuts.push_back(
            {shifted, say("Move the {} {}", document.game->panel.piecesName, direction), shiftAll});
      }
      shortcuts.push_back(
          {{cursorKey}, say("Read out the next cell {}", direction), moveCursor(step, false)});
    } else {
      shortcuts.push_back({std::string(key), say("Move the cursor {}", direction), moveCursor(step, false)});
      shortcuts.push_back({shifted, say("Move the cursor far {}", direction), moveCursor(step, true)});
    }
  }
  if (document.mode == Mode::setup) return;
  shortcuts.push_back(
      {"Enter", document.mode == Mode::play ? "Play the cursor's move" : "Open the cursor's pair",
       [](Session& session, bool) {
         const bool hasCursor = session.document().mode != Mode::play || session.document().isUsersTurn();
         if (hasCursor) session.activate(session.probe().value_or(cursorRange(session.document()).second));
       }});
}

void addControl(std::vector<Shortcut>& shortcuts, const Control& control) {
  for (const Option& option : control.options) {
    if (!option.key.empty()) shortcuts.push_back({option.key, option.help, option.run});
  }
  if (control.key == 0) return;
  const std::string key{control.key};
  const std::string capital{static_cast<char>(control.key - 'a' + 'A')};
  if (control.set) {
    const bool isSlider = control.kind == Control::Kind::slider;
    const int64_t stride = isSlider ? std::max<int64_t>(control.range.size() / 10, 1) : 1;
    shortcuts.push_back({key, isSlider ? "Scrub forward by a tenth" : control.label + ": one more",
                         control.set(control.range.nearest(control.value + stride))});
    shortcuts.push_back({capital, isSlider ? "Scrub back by a tenth" : control.label + ": one less",
                         control.set(control.range.nearest(control.value - stride))});
    return;
  }
  const size_t count = control.options.size();
  const auto current = static_cast<size_t>(std::ranges::find_if(control.options, &Option::isSelected) -
                                           control.options.begin());
  const Option& next = control.options[(current + 1) % count];
  shortcuts.push_back(
      {key, count == 1 ? control.label + ": on or off" : say("{}: change to {}", control.label, next.label),
       next.run});
  shortcuts.push_back({capital, "", control.options[(current + count - 1) % count].run});
}

void nextGame(Session& session, bool /*continues*/) {
  const auto games = allGames();
  const auto next = std::ranges::find(games, session.document().game) + 1;
  session.switchGame(next == games.end() ? *games.front() : **next);
}

void addPanning(std::vector<Shortcut>& shortcuts) {
  const auto pan = [](double x, double y) {
    return commandFor([x, y](Camera& camera) {
      camera.pan({x * camera.area().width() / 2, y * camera.area().height() / 2});
    });
  };
  shortcuts.push_back({"PageUp", "Pan up", pan(0, 1)});
  shortcuts.push_back({"PageDown", "Pan down", pan(0, -1)});
  shortcuts.push_back({",", "Pan left", pan(1, 0)});
  shortcuts.push_back({".", "Pan right", pan(-1, 0)});
}

}  // namespace

std::vector<Shortcut> shortcutsOf(const Session& session) {
  std::vector<Shortcut> shortcuts;
  addArrows(shortcuts, session.document());
  for (const Control& control : controlsOf(session)) addControl(shortcuts, control);
  addPanning(shortcuts);
  shortcuts.push_back({"g", "Next game", nextGame});
  return shortcuts;
}

bool pressKey(Session& session, std::string_view key, bool repeats) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> synonyms{
      {{"Ctrl+z", "z"}, {"Ctrl+y", "y"}, {"Ctrl+Z", "y"}, {"=", "+"}, {"_", "-"}}};
  for (const auto& [synonym, plain] : synonyms) {
    if (key == synonym) key = plain;
  }
  const std::vector<Shortcut> shortcuts = shortcutsOf(session);
  const auto shortcut = std::ranges::find(shortcuts, key, &Shortcut::key);
  if (shortcut == shortcuts.end()) return false;
  shortcut->run(session, repeats);
  return true;
}

}  // namespace chipboard
