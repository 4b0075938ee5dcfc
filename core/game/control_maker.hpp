#pragma once

#include "game/state.hpp"

namespace chipboard {

// Makes the controls that change a state. Each `change` takes a copy of the state, and gives the new one or
// an error. Every frame lists the controls, so a change is only worked out once the user has chosen it.
template <class State>
class ControlMaker {
 public:
  explicit ControlMaker(State state) : state_(std::make_shared<const State>(std::move(state))) {}

  action::ChangeStart action(const auto& change, bool keepsView = true) const {
    return {[state = state_, change = change]() -> Result<AnyState> { return change(*state); }, keepsView};
  }

  // `change` also takes the number.
  Control number(std::string_view id, std::string_view label, char key, int64_t value, Interval range,
                 auto change) const {
    return {.id = std::string(id),
            .kind = Control::Kind::number,
            .label = std::string(label),
            .key = key,
            .value = value,
            .range = range,
            .set = taking<int64_t>(change)};
  }

  // `change` also takes what was typed.
  Control field(Control control, std::string text, auto change) const {
    control.text = std::move(text);
    control.type = taking<std::string>(change);
    return control;
  }

  // `change` also takes the index of the chosen label.
  Control choice(Control control, std::string_view labels, size_t current, auto change) const {
    return withOptions(std::move(control), labels, current, taking<int64_t>(change));
  }

  // For an enum or a bool, which `part` finds in the state.
  Control choice(Control control, std::string_view labels, auto part) const {
    using Choice = std::remove_cvref_t<decltype(std::invoke(part, *state_))>;
    const auto choose = [part](State state, int64_t index) {
      std::invoke(part, state) = static_cast<Choice>(index);
      return state;
    };
    return choice(std::move(control), labels, static_cast<size_t>(std::invoke(part, *state_)), choose);
  }

 private:
  template <class Value>
  std::function<Action(Value)> taking(auto change) const {
    return [maker = *this, change](const Value& value) {
      return maker.action([change, value = value](const State& state) { return change(state, value); });
    };
  }

  std::shared_ptr<const State> state_;
};

}  // namespace chipboard
