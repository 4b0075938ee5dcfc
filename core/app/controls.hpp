// The panel as data. ImGui draws this list and the keyboard reads it, so no action can lack a key.
#pragma once

#include "app/session.hpp"

namespace chipboard {

// `continues` is set while a key or a button is held, so that the repeats are one undo step.
using Command = std::function<void(Session&, bool continues)>;

struct Option {
  std::string label;
  Command run;
  std::string key = {};   // as KeyboardEvent.key names it, if the option has one of its own
  std::string help = {};  // for the list of keys
  bool isSelected = false;
  bool isEnabled = true;
  std::optional<Outcome> outcome = {};  // of a move on offer
  bool isMistake = false;               // of a move in the list
};

struct Control {
  enum class Kind : std::uint8_t { tabs, choice, toggle, buttons, stepper, slider, moves, history };

  Kind kind = Kind::buttons;
  std::string label = {};
  // Goes to the next option, or counts up; the capital letter goes the other way.
  char key = 0;
  std::vector<Option> options = {};

  // Of a stepper or slider.
  int64_t value = 0;
  Interval range = {};
  std::function<Command(int64_t)> set = {};
};

std::vector<Control> controlsOf(const Session& session);

// Applies the action.
Command commandFor(Action action);
// Moves the camera, and announces what is then in view.
Command commandFor(std::function<void(Camera&)> move);

}  // namespace chipboard
