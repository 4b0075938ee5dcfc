#include "app/navigation.hpp"
#include "app/shown.hpp"

namespace chipboard {
namespace {

using Kind = Control::Kind;

Control modeTabs(const Shown& shown) {
  Control tabs{.kind = Kind::tabs, .label = "Mode", .key = 'm', .isPrimary = true};
  for (const ModeEntry& entry : allModes()) {
    if (!entry.isIn(*shown.face)) continue;
    const bool isOpen = entry.fresh.index() == shown.modeState.index();
    const auto open = [&entry, isOpen](Document& document) {
      if (!isOpen) document.modeState = entry.fresh;
    };
    tabs.options.push_back(
        {.label = std::string(entry.label), .action = editing(open), .isSelected = isOpen});
  }
  return tabs;
}

Control controlFor(const Knob& knob) {
  const auto set = [turnedTo = knob.turnedTo](int64_t value) { return setStart(turnedTo(value)); };
  Control control =
      knob.choices.empty()
          ? Control{Kind::stepper, std::string(knob.label), knob.key, {}, knob.value, knob.range, set}
          : choice(knob.label, knob.key, knob.choices, static_cast<size_t>(knob.value), set);
  control.isPrimary = knob.isPrimary;
  return control;
}

Control iconRow(const Shown& shown) {
  Control row{Kind::icons, "View"};
  const auto add = [&](Icon icon, const std::string& label, const std::string& key, const std::string& help,
                       const Action& action) -> Option& {
    return row.options.emplace_back(
        Option{.label = label, .action = action, .key = key, .help = help, .icon = icon});
  };
  const auto look = [&](const auto& move) { return looking(shown.camera, move, true); };
  const auto zoom = [&](double factor) {
    return look([factor](Camera& camera) { camera.zoom(factor, camera.area().center()); });
  };
  const std::vector<Landmark> landmarks = shown.mode().landmarks(shown);
  const std::string fit = "Fit " + (landmarks.size() == 1 ? lowerCase(landmarks[0].name)
                                                          : std::string(shown.face->panel.piecesName));
  add(Icon::zoomOut, "−", "-", "Zoom out", zoom(0.5));
  add(Icon::zoomIn, "+", "+", "Zoom in", zoom(2));
  add(Icon::fitBoard, "Fit board", "0", "Fit board", look([](Camera& camera) { camera.fitBoard(); }));
  add(Icon::fitPieces, fit, "f", fit, look([&](Camera& camera) { camera.frame(focusOf(shown)); }));
  for (int key = 6; const Landmark& landmark : landmarks) {
    const std::string label = say("Go to {}", landmark.name);
    add(Icon::piece, label, decimal(key++), label,
        look([&](Camera& camera) { camera.jumpTo(landmark.cell); }))
        .face = landmark.name.substr(0, 1);
  }
  add(Icon::undo, "Undo", "z", "Undo (also Ctrl+Z)", action::Undo{}).isEnabled = shown.canUndo;
  add(Icon::redo, "Redo", "y", "Redo (also Ctrl+Y)", action::Redo{}).isEnabled = shown.canRedo;
  return row;
}

}  // namespace

Control choice(std::string_view label, char key, std::string_view labels, size_t current,
               const std::function<Action(int64_t)>& actionFor) {
  Control control{Kind::choice, std::string(label), key};
  for (const std::string_view each : splitAt(labels, ',')) {
    control.options.push_back({.label = std::string(each),
                               .action = actionFor(std::ssize(control.options)),
                               .isSelected = control.options.size() == current});
  }
  return control;
}

std::vector<Control> controlsOf(const Shown& shown) {
  std::vector<Control> controls = shown.mode().controls(shown);
  if (Control tabs = modeTabs(shown); tabs.options.size() > 1) {
    controls.insert(controls.begin(), std::move(tabs));
  }
  if (const auto knobs = shown.picture().knobs) {
    for (const Knob& knob : knobs(shown.start)) controls.push_back(controlFor(knob));
  }
  controls.insert(controls.end(), shown.switches.begin(), shown.switches.end());
  // The list of moves grows and shrinks, so nothing may lie below it.
  const auto list = std::ranges::find(controls, Kind::history, &Control::kind);
  if (list != controls.end()) std::rotate(list, list + 1, controls.end());
  controls.push_back(iconRow(shown));
  return controls;
}

}  // namespace chipboard
