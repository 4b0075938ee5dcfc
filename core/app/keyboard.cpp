#include "app/keyboard.hpp"

#include "app/games.hpp"
#include "app/shown.hpp"

namespace chipboard {
namespace {

void addControl(std::vector<Shortcut>& shortcuts, const Control& control) {
  for (const Option& option : control.options) {
    if (!option.key.empty()) shortcuts.push_back({option.key, option.help, option.action});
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
  const Option& next = control.options[current < count ? (current + 1) % count : 0];
  shortcuts.push_back(
      {key,
       count == 1 ? control.label + ": on or off" : formatted("{}: change to {}", control.label, next.label),
       next.action});
  shortcuts.push_back({capital, "", control.options[(current + count - 1) % count].action});
}

void addPanning(std::vector<Shortcut>& shortcuts, const Camera& from) {
  const auto pan = [&](double x, double y) {
    return movingCamera(
        from,
        [&](Camera& camera) { camera.pan({x * from.area().width() / 2, y * from.area().height() / 2}); },
        true);
  };
  shortcuts.push_back({"<", "Pan up", pan(0, 1)});
  shortcuts.push_back({">", "Pan down", pan(0, -1)});
  shortcuts.push_back({",", "Pan left", pan(1, 0)});
  shortcuts.push_back({".", "Pan right", pan(-1, 0)});
}

std::optional<Edit> turnPage(const Shown& shown, int by) {
  if (shown.openStep == 0) return shown.mode().turnPage(shown, by);
  const int step = shown.openStep + by;
  return step <= std::ssize(shown.reason().steps) ? std::optional(openStep(step)) : std::nullopt;
}

}  // namespace

std::vector<Arrow> arrowsWithin(const Shown& shown, Block block) {
  const int64_t rowLength = shown.camera.grid().rowLength;
  const Cell down = rowLength > 0 ? Cell{0, rowLength} : Cell{1, 0};
  std::vector<Arrow> arrows{{"ArrowLeft", "left", '[', {0, -1}},
                            {"ArrowRight", "right", ']', {0, 1}},
                            {"ArrowUp", "up", '{', {-down.row, -down.column}},
                            {"ArrowDown", "down", '}', down}};
  if (block.rows.size() == 1 && (rowLength == 0 || shown.modeId == ModeId::play)) arrows.resize(2);
  return arrows;
}

std::vector<Shortcut> cursorKeys(const Shown& shown, Block range, Cell home, std::string_view enterHelp) {
  const Cell from = shown.pointedCell.value_or(home);
  const Block seen = shown.camera.visible();
  std::vector<Shortcut> keys;
  for (const auto& [key, direction, cursorKey, offset] : arrowsWithin(shown, range)) {
    const int64_t leap = std::max<int64_t>((offset.row != 0 ? seen.rows : seen.columns).size() / 10, 2);
    keys.push_back({std::string(key), formatted("Move the cursor {}", direction),
                    moveCursor(range, shifted(from, offset, 1))});
    keys.push_back({formatted("Shift+{}", key), formatted("Move the cursor far {}", direction),
                    moveCursor(range, shifted(from, offset, leap))});
  }
  // Without a cursor on show, it shows one.
  const std::optional<Action> chosen =
      shown.pointedCell ? shown.mode().choose(shown, from, {}) : std::nullopt;
  keys.push_back({"Enter", std::string(enterHelp), chosen.value_or(moveCursor(range, from))});
  return keys;
}

std::vector<Shortcut> shortcutsOf(const Shown& shown) {
  std::vector<Shortcut> shortcuts = shown.mode().shortcuts(shown);
  for (const Control& control : controlsOf(shown)) addControl(shortcuts, control);
  for (const int by : {-1, 1}) {
    const std::optional<Edit> turn = turnPage(shown, by);
    shortcuts.push_back({by < 0 ? "PageUp" : "PageDown",
                         formatted("{} step of the reason, or move", by < 0 ? "Previous" : "Next"),
                         turn ? Action(*turn) : action::Announce{"There is no step that way."}});
  }
  addPanning(shortcuts, shown.camera);
  const auto games = allGames();
  const auto index = static_cast<size_t>(std::ranges::find(games, shown.game) - games.begin());
  shortcuts.push_back({"g", "Next game", action::SwitchGame{games[(index + 1) % games.size()]}});
  return shortcuts;
}

std::optional<Action> actionOfKey(const Shown& shown, std::string_view key) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> synonyms{
      {{"Ctrl+z", "z"}, {"Ctrl+y", "y"}, {"Ctrl+Z", "y"}, {"=", "+"}, {"_", "-"}}};
  for (const auto& [synonym, plain] : synonyms) {
    if (key == synonym) key = plain;
  }
  const std::vector<Shortcut> shortcuts = shortcutsOf(shown);
  const auto shortcut = std::ranges::find(shortcuts, key, &Shortcut::key);
  return shortcut == shortcuts.end() ? std::nullopt : std::optional(shortcut->action);
}

}  // namespace chipboard
