#include "app/shown.hpp"
#include "app/tools.hpp"

namespace chipboard {
namespace {

using Kind = Control::Kind;
using Place = Control::Place;

Control modeTabs(const Shown& shown) {
  Control tabs{Kind::choice, Place::modes, "Mode", 'm'};
  for (const ModeId id : allModes) {
    if (!modeOf(id).isOfferedBy(shown.start)) continue;
    const auto open = [id](Document& document) {
      if (document.modeId != id) document.enterMode(id);
      document.openStep = 0;
    };
    tabs.options.push_back({.label = std::string(modeOf(id).label()),
                            .action = editing(open),
                            .isSelected = id == shown.modeId});
  }
  return tabs;
}

Control controlFor(const Setting& setting) {
  const auto set = [withValue = setting.withValue](int64_t value) { return setStart(withValue(value)); };
  const Place place = setting.isPrimary ? Place::main : Place::settings;
  if (setting.choices.empty()) {
    return {Kind::number,  place, std::string(setting.label), setting.key, {}, setting.value,
            setting.range, set};
  }
  return choice(place, setting.label, setting.key, setting.choices, static_cast<size_t>(setting.value), set);
}

Edit hiding(bool isHidden) {
  return editing([isHidden](Document& document) {
    document.hideAnswers(isHidden);
    document.openStep = 0;
  });
}

// Why?, or the buttons that go through its steps, and beside it whatever the mode offers next.
Control reasonButtons(const Shown& shown) {
  Control row{Kind::buttons, Place::reason, "Reason"};
  if (const int step = shown.openStep; step > 0) {
    const bool isLast = step == std::ssize(shown.reason().steps);
    row.options = {
        {.label = "Back", .action = openStep(step - 1), .isEnabled = step > 1},
        {.label = "Next", .action = openStep(step + 1), .isEnabled = !isLast, .isPrimary = !isLast},
        {.label = "Close",
         .action = openStep(0),
         .key = "q",
         .help = "Close the reason",
         .isPrimary = isLast}};
    if (isLast && step == 1) row.options.erase(row.options.begin(), row.options.end() - 1);
    return row;
  }
  row.options = shown.mode().offers(shown);
  // While the game is being solved, the button keeps its place.
  if (shown.hasWhy() || (shown.awaitsAnswers && !shown.answersHidden && shown.modeId == ModeId::map)) {
    row.options.insert(row.options.begin(), {.label = "Why?",
                                             .action = openStep(1),
                                             .key = "q",
                                             .help = "Why?",
                                             .isEnabled = shown.hasWhy(),
                                             .isPrimary = true});
  } else if (shown.answersHidden) {
    row.options.push_back(
        {.label = "Reveal answers", .action = hiding(false), .key = "q", .help = "Reveal answers"});
  }
  return row;
}

}  // namespace

Control choice(Place place, std::string_view label, char key, std::string_view labels, size_t current,
               const std::function<Action(int64_t)>& actionFor) {
  Control control{Kind::choice, place, std::string(label), key};
  for (const std::string_view each : splitAt(labels, ',')) {
    control.options.push_back({.label = std::string(each),
                               .action = actionFor(std::ssize(control.options)),
                               .isSelected = control.options.size() == current});
  }
  return control;
}

Control toggle(std::string_view label, char key, bool isOn, Action flip) {
  const Option option{.label = std::string(label), .action = std::move(flip), .isSelected = isOn};
  return {Kind::toggle, Place::switches, option.label, key, {option}};
}

std::vector<Control> controlsOf(const Shown& shown) {
  std::vector<Control> controls;
  if (Control tabs = modeTabs(shown); tabs.options.size() > 1) controls.push_back(std::move(tabs));
  for (const auto& setting : shown.start->settings(shown.modeId)) controls.push_back(controlFor(setting));
  controls.push_back(toggle("Hide answers", 'v', shown.answersHidden, hiding(!shown.answersHidden)));
  controls.insert(controls.end(), shown.layerSwitches.begin(), shown.layerSwitches.end());
  std::ranges::move(shown.mode().controls(shown), std::back_inserter(controls));
  controls.push_back(reasonButtons(shown));
  controls.push_back(toolsOf(shown).control);
  return controls;
}

}  // namespace chipboard
