#include "app/controls.hpp"

#include <limits>

#include "app/navigation.hpp"
#include "app/wording.hpp"

namespace chipboard {
namespace {

using Kind = Control::Kind;
using Labels = std::span<const std::string_view>;

Control choice(std::string_view label, char key, Labels labels, size_t current,
               const std::function<Action(size_t)>& actionFor) {
  Control control{Kind::choice, std::string(label), key};
  for (size_t i = 0; i < labels.size(); ++i) {
    control.options.push_back(
        {.label = std::string(labels[i]), .run = commandFor(actionFor(i)), .isSelected = i == current});
  }
  return control;
}

Control toggle(std::string_view label, char key, bool isOn, const Action& flip) {
  return {Kind::toggle,
          std::string(label),
          key,
          {{.label = std::string(label), .run = commandFor(flip), .isSelected = isOn}}};
}

// Looking through a line makes no undo steps.
Command goTo(int64_t step) {
  return [step](Session& session, bool continues) {
    session.apply(action::GoTo{step}, continues || step <= session.document().line.length());
  };
}

Control modeTabs(const Document& document) {
  Control tabs{Kind::tabs, "Mode", 'm'};
  for (const Mode mode : {Mode::setup, Mode::play, Mode::pairs}) {
    if (!document.game->has(mode)) continue;
    tabs.options.push_back({.label = std::string(modeLabels[static_cast<size_t>(mode)]),
                            .run = commandFor(action::SetMode{mode}),
                            .isSelected = mode == document.mode});
  }
  return tabs;
}

Control pieceChoice(const Document& document) {
  std::vector<std::string_view> names;
  for (const Piece& piece : document.game->panel.pieces) names.push_back(piece.name);
  return choice(document.game->panel.pieceLabel, 'c', names, document.selected,
                [](size_t i) { return action::Select{i}; });
}

Control controlFor(const Knob& knob, const Document& document) {
  if (knob.kind == Knob::Kind::toggle) {
    return toggle(knob.label, knob.key, knob.value != 0,
                  action::Set{knob.index, 1 - document.settings[knob.index]});
  }
  if (knob.kind == Knob::Kind::choice) {
    return choice(knob.label, knob.key, knob.choices, static_cast<size_t>(knob.value),
                  [&knob](size_t i) { return action::Set{knob.index, static_cast<int64_t>(i)}; });
  }
  const auto set = [knob](int64_t value) {
    return commandFor(knob.kind == Knob::Kind::field ? Action(action::SetField{knob.index, value})
                                                     : action::Set{knob.index, value});
  };
  return {Kind::stepper, std::string(knob.label), knob.key, {}, knob.value, knob.range, set};
}

Control transport(const Session& session) {
  const Document& document = session.shown();
  const int64_t step = document.step;
  const bool isOver = document.game->match->legalMoves(document.state()).empty();
  const bool isOn = session.isAutoplaying();
  const int64_t end =
      step < document.line.length() ? document.line.length() : std::numeric_limits<int64_t>::max();
  return {
      .options = {
          {"Start", goTo(0), "Home", "Go to the start", false, step > 0},
          {"Back", goTo(step - 1), "ArrowUp", "Step back", false, step > 0},
          {isOn ? "Stop" : "Auto", [isOn](Session& it, bool) { it.setAutoplay(!isOn); }, " ",
           "Start or stop autoplay", isOn},
          {"Next", goTo(step + 1), "ArrowDown", "Step forward, or play the best move", false, !isOver},
          {"End", goTo(end), "End", "Go to the last move, then to the end of best play", false, !isOver}}};
}

Control movesOnOffer(const Document& document) {
  const Match& match = *document.game->match;
  const State state = document.state();
  Control control{Kind::moves,
                  match.legalMoves(state).empty() ? "The game is over" : say("{} to move", state.toMove)};
  if (!document.isUsersTurn()) return control;
  for (const Move move : match.choices(state, document.answersHidden)) {
    const auto number = std::ssize(control.options) + 1;
    control.options.push_back({.label = match.describeMove(state, move),
                               .run = commandFor(action::Play{move}),
                               .key = decimal(number),
                               .help = say("{} {}", state.toMove, match.describeMove(state, move)),
                               .outcome = document.answersHidden
                                              ? std::nullopt
                                              : std::optional(match.value(match.after(state, move)))});
  }
  if (std::ssize(control.options) < match.legalMoves(state).size()) {
    control.label += ": these, or any on the board";
  }
  return control;
}

// A window onto the line, which may be far too long to list.
Control moveList(const Document& document) {
  constexpr int64_t movesListed = 6;
  const Match& match = *document.game->match;
  const int64_t last = std::min(document.line.length(), std::max(document.step + 1, movesListed));
  Control control{Kind::history, "Moves"};
  for (int64_t number = std::max<int64_t>(1, last - movesListed + 1); number <= last; ++number) {
    const Turn turn = document.line.turn(match, {document.start}, number);
    control.options.push_back({.label = describeTurn(match, turn),
                               .run = goTo(number),
                               .isSelected = number == document.step,
                               .isMistake = turn.changesResult && !document.answersHidden});
  }
  return control;
}

void addPlayControls(std::vector<Control>& controls, const Session& session) {
  const Document& document = session.shown();
  controls.push_back(choice("You", 's', sideLabels, static_cast<size_t>(document.side),
                            [](size_t i) { return action::SetSide{static_cast<Side>(i)}; }));
  controls.push_back(transport(session));
  controls.push_back({Kind::slider, "Move", 'b', {}, document.step, {0, document.line.length()}, goTo});
  controls.push_back(movesOnOffer(document));
  controls.push_back(moveList(document));
}

void addViewControls(std::vector<Control>& controls, const Session& session) {
  const Document& document = session.shown();
  const auto zoom = [](double factor) {
    return commandFor([factor](Camera& camera) { camera.zoom(factor, camera.area().center()); });
  };
  const std::string fitPieces =
      document.mode == Mode::pairs ? "Fit pair" : say("Fit {}", document.game->panel.piecesName);
  controls.push_back(
      {.label = "View",
       .options = {
           {"−", zoom(0.5), "-", "Zoom out"},
           {"+", zoom(2), "+", "Zoom in"},
           {"Fit board", commandFor([](Camera& camera) { camera.fitBoard(); }), "0", "Fit board"},
           {fitPieces, commandFor([focus = focusOf(document)](Camera& camera) { camera.frame(focus); }), "f",
            fitPieces}}});
  Control jumps;
  for (const Landmark& landmark : landmarksOf(document)) {
    const std::string label = say("Go to {}", landmark.name);
    jumps.options.push_back({label,
                             commandFor([cell = landmark.cell](Camera& camera) { camera.jumpTo(cell); }),
                             decimal(6 + std::ssize(jumps.options)), label});
  }
  controls.push_back(jumps);
  controls.push_back({.options = {{"Undo", [](Session& it, bool) { it.undo(); }, "z", "Undo (also Ctrl+Z)",
                                   false, session.history().canUndo()},
                                  {"Redo", [](Session& it, bool) { it.redo(); }, "y", "Redo (also Ctrl+Y)",
                                   false, session.history().canRedo()}}});
}

}  // namespace

Command commandFor(Action action) {
  return [action](Session& session, bool continues) { session.apply(action, continues); };
}

Command commandFor(std::function<void(Camera&)> move) {
  return [move = std::move(move)](Session& session, bool /*continues*/) {
    session.moveCamera(move);
    session.announce(describeView(session.camera()));
  };
}

std::vector<Control> controlsOf(const Session& session) {
  const Document& document = session.shown();
  std::vector<Control> controls;
  if (Control tabs = modeTabs(document); tabs.options.size() > 1) controls.push_back(std::move(tabs));
  if (document.mode == Mode::play) addPlayControls(controls, session);
  if (document.mode == Mode::setup && document.game->panel.pieces.size() > 1) {
    controls.push_back(pieceChoice(document));
  }
  for (const Knob& knob : document.game->panel.knobs(document)) {
    controls.push_back(controlFor(knob, document));
  }
  controls.push_back(
      toggle("Hide answers", 'v', document.answersHidden, action::HideAnswers{!document.answersHidden}));
  addViewControls(controls, session);
  return controls;
}

}  // namespace chipboard
