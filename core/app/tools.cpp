#include "app/tools.hpp"

#include "app/navigation.hpp"
#include "draw/rulers.hpp"

namespace chipboard {
namespace {

Option tool(Icon icon, const std::string& label, const std::string& key, const std::string& help,
            Action action) {
  return {.label = label, .action = std::move(action), .key = key, .help = help, .icon = icon};
}

// The most needed come first, since a narrow screen has no room for the last.
std::vector<Option> zoomTools(const Shown& shown) {
  const std::vector<Landmark> landmarks = shown.mode().landmarks(shown);
  const auto moveCamera = [&](const auto& move) { return movingCamera(shown.camera, move, true); };
  const Cell selected = landmarks[std::min(shown.selectedPiece, landmarks.size() - 1)].cell;
  const Point pivot =
      shown.camera.shows(selected) ? shown.camera.centerOf(selected) : shown.camera.area().center();
  const auto zoom = [&](double factor) {
    return moveCamera([&](Camera& camera) { camera.zoom(factor, pivot); });
  };
  const std::string fit =
      "Fit " + (landmarks.size() == 1 ? lowerCase(landmarks[0].name) : std::string(shown.game->piecesName));
  std::vector<Option> tools{tool(Icon::zoomOut, "−", "-", "Zoom out", zoom(0.5)),
                            tool(Icon::zoomIn, "+", "+", "Zoom in", zoom(2)),
                            tool(Icon::fitBoard, "Fit board", "0", "Fit board",
                                 moveCamera([](Camera& camera) { camera.fitBoard(); })),
                            tool(Icon::fitPieces, fit, "f", fit,
                                 moveCamera([&](Camera& camera) { camera.frame(focusOf(shown)); }))};

  // One key serves them all: it goes to the first that is out of view.
  const auto lost =
      std::ranges::find_if(landmarks, [&](const Landmark& each) { return !shown.camera.shows(each.cell); });
  const Landmark& keyed = lost != landmarks.end() ? *lost : landmarks.front();
  for (const Landmark& landmark : landmarks) {
    const std::string label = formatted("Go to {}", landmark.name);
    tools.push_back(tool(Icon::piece, label, &landmark == &keyed ? "j" : "", label,
                         moveCamera([&](Camera& camera) { camera.jumpTo(landmark.cell); })));
    tools.back().caption = landmark.name.substr(0, 1);
  }
  return tools;
}

// Side by side, for as long as the row has room.
void layOut(std::span<Option> tools, Box row) {
  for (double left = row.left; Option& each : tools) {
    if (left + toolSide > row.right + 0.5) return;
    each.box = {left, row.top, left + toolSide, row.bottom};
    left += toolSide;
  }
}

// Downwards, in the margin at the board's right. An option without an icon is only for the keyboard.
void layOutBesideBoard(std::span<Option> tools, const Shown& shown) {
  const Box board = ruledBox(shown.camera);
  const double left = std::min(board.right + 12, shown.bounds.right - toolSide);
  const auto count = std::ranges::count_if(tools, [](const Option& each) { return each.icon != Icon::none; });
  const double lowest = shown.camera.area().bottom - toolSide * static_cast<double>(count);
  for (double top = std::max(std::min(board.top, lowest), shown.bounds.top); Option& each : tools) {
    if (each.icon == Icon::none) continue;
    each.box = {left, top, left + toolSide, top + toolSide};
    top += toolSide;
  }
}

// With its name, since nobody knows these icons.
void paintBrush(Scene& scene, const Option& brush) {
  if (brush.box.empty()) return;
  const Role role = brush.isSelected ? Role::onAccent : Role::ink;
  scene.fill(brush.box.grown(-1.5), brush.isSelected ? Role::accent : Role::control, 7);
  paintIcon(scene, brush.box.center() - Point{0, 7}, brush.icon, brush.caption, role);
  scene.text(brush.box.center() + Point{0, 12}, brush.icon == Icon::block ? "Block" : "Goal", role,
             Font::small);
}

}  // namespace

Tools toolsOf(const Shown& shown) {
  std::vector<Option> all{tool(Icon::undo, "Undo", "z", "Undo (also Ctrl+Z)", action::Undo{}),
                          tool(Icon::redo, "Redo", "y", "Redo (also Ctrl+Y)", action::Redo{})};
  all[0].isEnabled = shown.canUndo;
  all[1].isEnabled = shown.canRedo;
  std::vector<Option> zooming = zoomTools(shown);
  const Band band = bandOf(shown.camera, shown.bounds, zooming.size());
  layOut(all, band.undoTools);
  layOut(zooming, band.zoomTools);
  std::ranges::move(zooming, std::back_inserter(all));
  Tools tools{{{"tools", Control::Kind::tools, Control::Place::board, "Tools", 0, std::move(all)}}, band};
  for (Control& own : gameControls(shown)) {
    if (own.kind != Control::Kind::tools) continue;
    layOutBesideBoard(own.options, shown);
    tools.controls.push_back(std::move(own));
  }
  return tools;
}

void paintTools(Scene& scene, const Shown& shown, const Tools& tools) {
  for (const Option& each : tools.controls.front().options) {
    if (each.box.empty()) continue;
    paintIcon(scene, each.box.center(), each.icon, each.caption, each.isEnabled ? Role::ink : Role::drawMark);
  }
  for (const Control& brushes : std::span(tools.controls).subspan(1)) {
    for (const Option& each : brushes.options) paintBrush(scene, each);
  }
  if (tools.band.minimap.empty()) return;
  const auto chipOf = [](const Landmark& landmark) { return MinimapChip{landmark.cell, landmark.owner}; };
  paintMinimap(scene, shown.camera, {tools.band.minimap, shown.camera.grid()},
               mapped<MinimapChip>(shown.mode().landmarks(shown), chipOf));
}

std::optional<Minimap> minimapAt(const Shown& shown, Point point) {
  const Box box = bandOf(shown.camera, shown.bounds, 0).minimap;
  if (box.empty() || !box.grown(3).contains(point)) return std::nullopt;
  return Minimap{box, shown.camera.grid()};
}

}  // namespace chipboard
