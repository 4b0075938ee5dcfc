// A game's states, and what can be changed in them. From this the app makes the panel, the keys and the link.
#pragma once

#include <functional>

#include "game/format.hpp"
#include "game/keys.hpp"
#include "game/state.hpp"

namespace chipboard {

// Something to drag.
struct Piece {
  std::string_view name;
  Cell (*cellIn)(const AnyState&);
  AnyState (*movedTo)(const AnyState&, Cell);  // may be invalid
  std::optional<Player> owner = {};
};

struct Preset {
  std::string_view name;  // what it shows
  Case numbers;
};

// A row of the panel: a number in a range, or an index into the choices.
struct Knob {
  std::string_view label;
  char key = 0;  // a small letter; its capital goes the other way
  int64_t value = 0;
  std::function<AnyState(int64_t)> turnedTo;  // may be invalid
  Interval range = {};
  std::string_view choices = {};  // with commas between them
  bool isPrimary = false;         // stays in reach on a phone
};

// For Knob::turnedTo: a copy of the state, after change(State&, value).
template <class State>
auto turning(const AnyState& state, auto change) {
  return [=](int64_t value) { return state.with<State>([&](State& copy) { change(copy, value); }); };
}

// A knob for an enum or a bool, which `part` finds in the game's state.
template <class State>
Knob choiceOf(const AnyState& state, auto part, std::string_view label, char key, std::string_view choices) {
  State now = state.as<State>();
  using Choice = std::remove_cvref_t<decltype(std::invoke(part, now))>;
  const auto choose = [part](State& copy, int64_t index) {
    std::invoke(part, copy) = static_cast<Choice>(index);
  };
  return {label, key,    static_cast<int64_t>(std::invoke(part, now)), turning<State>(state, choose),
          {},    choices};
}

struct Panel {
  AnyState (*opening)();
  std::span<const Preset> presets;  // at least one
  // A judge's case is one way to make a position. The settings stay, and so do the what-ifs.
  AnyState (*withCase)(const AnyState&, const Case&);
  // Back to the judge's rules.
  AnyState (*withoutWhatIfs)(const AnyState&) = [](const AnyState& state) { return state; };
  Case (*caseOf)(const AnyState&);
  std::optional<Fault> (*fault)(const AnyState&);
  // Names all that a link holds of a state, besides its case.
  AnyState (*linkKeys)(const AnyState&, Keys&) = nullptr;

  std::span<const Piece> pieces;
  std::string_view piecesName;       // "Fit chips"
  std::string_view pieceLabel = {};  // of the choice between them
  // What a tap on a cell does in Set up, with no piece in hand.
  std::optional<AnyState> (*tapped)(const AnyState&, Cell) = nullptr;
};

// For Panel::fault, where the judge's limits are the only ones.
inline std::optional<Fault> judgesFault(const Format& format, const Case& numbers) {
  return format.isValid(numbers) ? std::nullopt : std::optional(findFault(format, numbers));
}

}  // namespace chipboard
