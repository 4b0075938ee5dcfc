#pragma once

#include <functional>
#include <string_view>

#include "terms/grid.hpp"

namespace chipboard {

class AnyState;

// Something about a game's state that the user can set: a number in a range, or one of some choices.
// The app makes a control and a key for each.
struct Setting {
  std::string_view label;
  char key = 0;                                // a small letter; its capital goes the other way
  int64_t value = 0;                           // the number, or the index of the choice
  std::function<AnyState(int64_t)> withValue;  // the result may be invalid
  Interval range = {};
  std::string_view choices = {};  // with commas between them
  bool isPrimary = false;         // is on the first screen, and not under "Board and view"
};

// For Setting::withValue: makes a copy of the state, and calls change(copy, value).
template <class State>
auto changing(const State& state, auto change) {
  return [before = state, change](int64_t value) {
    State copy = before;
    change(copy, value);
    return copy;
  };
}

// A setting for an enum or a bool, which `part` finds in the state.
template <class State>
Setting choiceOf(State state, auto part, std::string_view label, char key, std::string_view choices) {
  using Choice = std::remove_cvref_t<decltype(std::invoke(part, state))>;
  const auto choose = [part](State& copy, int64_t index) {
    std::invoke(part, copy) = static_cast<Choice>(index);
  };
  return {.label = label,
          .key = key,
          .value = static_cast<int64_t>(std::invoke(part, state)),
          .withValue = changing(state, choose),
          .choices = choices};
}

}  // namespace chipboard
