// The controls that change the rules.
#include "app/lab/controls.hpp"
#include "lab/editing.hpp"
#include "lab/famous.hpp"
#include "lab/move_list.hpp"
#include "lab/sentence.hpp"

namespace chipboard::lab {
namespace {

using Kind = Control::Kind;
using Place = Control::Place;

Edit setState(const State& state) { return setStart(state); }

// Every frame lists the controls, so an option's state is only made once it is chosen.
Edit changingState(std::function<State(State)> change) {
  return editing(
      [change = std::move(change)](Document& document) { document.start = change(startOf(document)); });
}

// For an enum, which `part` finds in the state.
Control choiceFor(Kind kind, Place place, const State& state, auto part, std::string_view label, char key,
                  std::string_view labels) {
  State copy = state;  // `part` gives a reference that can be written to
  using Choice = std::remove_cvref_t<decltype(part(copy))>;
  Control control = choice(place, label, key, labels, static_cast<size_t>(part(copy)), [part](int64_t index) {
    return changingState([=](State changed) {
      part(changed) = static_cast<Choice>(index);
      return changed;
    });
  });
  control.kind = kind;
  return control;
}

template <auto member>
auto& ruleOf(State& state) {
  return state.setup.rules.*member;
}

template <auto member>
auto& lookOf(State& state) {
  return state.look.*member;
}

// Five by five, row by row, with the piece in the middle. The caption says what the cell is now.
Control movePad(const State& state) {
  constexpr int64_t reach = 2;
  const Moves& moves = padMoves(state);
  Control pad{Kind::pad, Place::line, "Move pad"};
  for (const Cell offset : cellsOf(Block{{-reach, reach}, {-reach, reach}})) {
    const auto found =
        std::ranges::find(moves, offset, [](Move move) { return Cell{move.down, move.right}; });
    const bool isOn = found != moves.end();
    const std::string_view kind = isOn && found->steps > 1 ? "slide" : "step";
    pad.options.push_back(
        {.label = offset == Cell() ? "Pass" : describeStep({offset.row, offset.column}),
         .action = changingState([offset](const State& old) { return withPadTapped(old, offset); }),
         .isSelected = isOn,
         .caption = std::string(isOn && offset != Cell() ? kind : "")});
  }
  return pad;
}

Control typedMoves(const State& state) {
  const auto type = [state = state](std::string_view text) {
    const Result<Moves> moves = readMoves(text);
    if (moves) return setState(withPadMoves(state, *moves));
    return setOrRefuse(refuse("In the moves (the key {}), {}",
                              padOwner(state) == Whose::bob ? "bob" : "alice", moves.error().message));
  };
  return {.kind = Kind::text,
          .place = Place::line,
          .label = "Moves",
          .text = writeMoves(padMoves(state), "; "),
          .type = type};
}

// A name keeps a pass, which is no piece's move.
Control namedMovesMenu(const State& state) {
  Control menu{Kind::menu, Place::line, "Move like"};
  const bool mayPass = std::ranges::any_of(padMoves(state), &Move::isPass);
  for (auto [name, moves] : namedMoves()) {
    if (moves.front().isPass()) continue;
    if (mayPass) moves.emplace_back();
    menu.options.push_back(
        {.label = std::string(name),
         .action = changingState([own = moves](State old) { return withPadMoves(std::move(old), own); }),
         .isSelected = simplified(moves) == padMoves(state)});
  }
  return menu;
}

const std::vector<Setup>& famousSetups() {
  static const auto all = mapped<Setup>(famousGames(), &FamousGame::setup);
  return all;
}

}  // namespace

Edit setOrRefuse(const Result<State>& start) {
  if (start) return setState(*start);
  return {[error = start.error()](Document& /*document*/, const Solver& /*solver*/) -> Result<> {
    return std::unexpected(error);
  }};
}

// A game keeps its name on a board of another size.
Control famousMenu(const State& state) {
  Control menu{Kind::menu, Place::top, "Famous games", 'n'};
  for (const FamousGame& famous : famousGames()) {
    const Setup& setup = famousSetups()[menu.options.size()];
    Rules resized = setup.rules;
    resized.board = state.rules().board;
    const auto open = [&setup](Document& document) { document.start = State(Data{setup}); };
    menu.options.push_back({.label = std::string(famous.name),
                            .action = editing(open, false),
                            .help = std::string(famous.source),
                            .isSelected = resized == state.rules()});
  }
  return menu;
}

std::vector<Control> ruleEditor(const State& state) {
  const bool hasTwoChips = state.rules().hasTwoChips;
  const bool offersGrundy = state.rules().isImpartial() || state.look.numbers == Numbers::grundy;
  Control pieces = choice(
      Place::line, "Pieces", 'a', "One shared piece,A chip each", hasTwoChips ? 1 : 0, [](int64_t index) {
        return changingState([index](State old) { return withTwoChips(std::move(old), index == 1); });
      });
  pieces.kind = Kind::menu;
  const auto setOwner = [](int64_t whose) {
    return changingState(
        [whose](State old) { return withPadOwner(std::move(old), static_cast<Whose>(whose)); });
  };
  return {
      choiceFor(Kind::choice, Place::line, state, lookOf<&Look::numbers>, "Numbers", 'o',
                offersGrundy ? "None,Moves,Grundy" : "None,Moves"),
      choiceFor(Kind::choice, Place::line, state, lookOf<&Look::brush>, "Paint", 'b',
                hasTwoChips ? "Off,Block,Goal,A's goal,B's goal" : "Off,Block,Goal"),
      choice(Place::line, "Moves of", 0, "Both,Alice,Bob", static_cast<size_t>(padOwner(state)), setOwner),
      movePad(state),
      typedMoves(state),
      namedMovesMenu(state),
      std::move(pieces),
      choiceFor(Kind::menu, Place::line, state, ruleOf<&Rules::stuck>, "With no move left", 's',
                "It is a draw,You lose,You win")};
}

std::vector<Control> rarerRules(const State& state) {
  std::vector<Control> all{choiceFor(Kind::menu, Place::settings, state, ruleOf<&Rules::wrap>, "Joined edges",
                                     'l', "None,Left and right,All four"),
                           choiceFor(Kind::menu, Place::settings, state, ruleOf<&Rules::draws>,
                                     "A drawn game", 'd', "Stays a draw,Goes to Alice,Goes to Bob")};
  if (state.rules().hasTwoChips) {
    all.push_back(choiceFor(Kind::menu, Place::settings, state, ruleOf<&Rules::meet>, "When chips meet", 'x',
                            "The mover wins,Alice wins,Bob wins,They block each other"));
  }
  return all;
}

}  // namespace chipboard::lab
