#include "app/compose.hpp"

#include <utility>

#include "app/navigation.hpp"
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/rulers.hpp"
#include "draw/svg.hpp"

namespace chipboard {
namespace {

// From the bottom up.
std::vector<ShownLayer> paintersOf(const Shown& shown) {
  std::vector<ShownLayer> painters = shown.layers;
  painters.insert(painters.begin(), {&shown.picture().ground, 1});
  painters.push_back({&shown.picture().pieces, 1, true});
  return painters;
}

void paintMinimap(Scene& scene, const Shown& shown, const Minimap& map) {
  const auto [rows, columns] = shown.camera.visible();
  const Point first = map.placeOf({rows.first, columns.first});
  const Point last = map.placeOf({rows.last, columns.last});
  const Box seen = Box{first.x, first.y, last.x, last.y}.atLeast(8, 8);
  scene.fill(map.box.grown(5), Role::muted, 6);
  scene.fill(map.box.grown(4), Role::surface, 5);
  scene.fill(map.box, Role::cell);
  scene.fill(seen, Role::cellShaded);
  for (const Landmark& landmark : shown.mode().landmarks(shown)) {
    paintChip(scene, map.placeOf(landmark.cell), 4, landmark.owner, "");
  }
  scene.outline(seen, Role::ink, 1.5, 1);
}

void paintEdgeMarkers(Scene& scene, const Shown& shown) {
  for (const auto& [landmark, center, direction] : edgeMarkers(shown)) {
    paintArrow(scene, center, center + direction * (edgeMarkerRadius + 11), Role::ink, 3.5);
    paintChip(scene, center, edgeMarkerRadius, landmark.owner, landmark.name.substr(0, 1));
  }
}

void paintTooltip(Scene& scene, const Shown& shown, Cell cell) {
  const std::string tip = shown.mode().tip(shown, cell);
  if (tip.empty()) return;
  const Box box = overlap(shown.camera.boxOf(cell).atLeast(8, 8), shown.camera.area().grown(4));
  if (box.empty()) return;
  paintFrame(scene, box, Role::ink, 1.5);
  const Font font = textWidth(tip, Font::body) + 16 < scene.bounds().width() ? Font::body : Font::small;
  // On a strip, the ruler is directly above.
  const double above = box.top - (shown.camera.grid().isStrip ? 16 + columnRulerHeight : 16);
  paintTagWithin(scene, scene.bounds(), {box.center().x, above > 14 ? above : box.bottom + 16}, tip,
                 Role::ink, font);
}

}  // namespace

Scene compose(const Shown& shown, const Stage& stage, Box bounds, const Flags* flags, bool hasMinimap) {
  const Camera& camera = shown.camera;
  Scene scene(bounds);
  scene.fill(bounds, Role::page);
  paintRulers(scene, camera);

  // With all of the board in view, a chip on its edge may stick out over the margin.
  scene.startSheet(camera.showsWholeBoard() ? bounds : camera.area());
  for (const auto& [painter, opacity, isAboveFlags] : paintersOf(shown)) {
    if (isAboveFlags && flags != nullptr) std::exchange(flags, nullptr)->paint(scene, shown);
    scene.setOpacity(opacity);
    painter->paint(scene, stage);
  }
  shown.mode().paintOver(scene, shown);
  if (const std::optional<Minimap> map = minimapOf(camera); map && hasMinimap) {
    paintMinimap(scene, shown, *map);
  }
  paintEdgeMarkers(scene, shown);

  scene.startSheet(bounds);
  const bool fillsArea = camera.grid().isStrip || !camera.showsWholeBoard();
  paintLegend(scene, fillsArea ? bounds.bottom : ruledBox(camera).bottom + camera.grid().margins.bottom + 12);
  if (shown.probe) paintTooltip(scene, shown, *shown.probe);
  return scene;
}

std::string writeFigure(const Document& document, Box bounds, Theme theme, const Flags* flags) {
  if (const Camera camera = cameraOf(document, bounds); !document.view && camera.showsWholeBoard()) {
    // Enough for the legend, and for the arcs and heaps around a strip.
    const Box content =
        camera.boardBox().atLeast(460, camera.grid().isStrip ? 460 : 0).grown(camera.chipMargin());
    const double legend = legendHeight(bounds.width());
    bounds.right -= std::floor(std::max(0.0, camera.area().width() - content.width()));
    bounds.bottom -= std::floor(std::max(0.0, camera.area().height() - content.height())) + legend -
                     legendHeight(bounds.width());
  }
  const Shown shown = show(document, bounds);
  return writeSvg(compose(shown, shown.stage(), bounds, flags), theme, shown.verdict);
}

std::string writeDiagram(const Shown& shown, const Flags* flags) {
  const Stage stage = shown.stage();
  Diagram diagram(shown.camera.grid());
  if (shown.view) diagram.keep(shown.camera.nearestCell(shown.camera.area().center()));
  for (const ShownLayer& layer : paintersOf(shown)) {
    if (layer.painter->write != nullptr) layer.painter->write(diagram, stage);
  }
  if (flags != nullptr) flags->write(diagram, shown);
  return diagram.text();
}

std::string writeTitledDiagram(const Document& document, const Flags* flags) {
  const Format& format = document.game().format;
  const Shown shown = show(document);
  return say("{} = {}\n{}\n\n{}", fieldNames(format),
             writeCase(format, shown.face->panel.caseOf(shown.start)), shown.verdict,
             writeDiagram(shown, flags));
}

}  // namespace chipboard
