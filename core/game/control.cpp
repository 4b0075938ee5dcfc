#include "game/control.hpp"

#include "game/state.hpp"
#include "text/format.hpp"

namespace chipboard {

Control withOptions(Control control, std::string_view labels, size_t current,
                    const std::function<Action(int64_t)>& actionFor) {
  for (const std::string_view label : splitAt(labels, ',')) {
    control.options.push_back({.label = std::string(label),
                               .action = actionFor(std::ssize(control.options)),
                               .isSelected = control.options.size() == current});
  }
  return control;
}

Control toggle(std::string_view id, std::string_view label, char key, bool isOn, Action flip) {
  const Option option{.label = std::string(label), .action = std::move(flip), .isSelected = isOn};
  return {std::string(id), Control::Kind::toggle, Control::Place::switches, option.label, key, {option}};
}

}  // namespace chipboard
