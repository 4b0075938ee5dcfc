#include "app/compose.hpp"

#include <utility>

#include "app/navigation.hpp"
#include "app/wording.hpp"
#include "draw/marks.hpp"
#include "draw/rulers.hpp"
#include "draw/svg.hpp"

namespace chipboard {
namespace {

void paintSelection(Scene& scene, const Stage& stage, bool isHolding) {
  const Document& document = stage.document;
  if (document.mode != Mode::setup || (document.game->panel.pieces.size() == 1 && !isHolding)) return;
  const Box grip = gripOf(document, stage.camera, document.selected);
  const double width = isHolding ? 4 : 2;
  if (!stage.camera.boardBox().grown(1).contains(grip.center())) {
    scene.outline(grip.grown(2 + width / 2), Role::ink, width, 11);
    return;
  }
  const double radius =
      std::max(chipRadius(stage.camera), std::min(grip.width(), 24.0) / 2) + 2.5 + width / 2;
  scene.ring(grip.center(), radius, Role::page, width + 2);
  scene.ring(grip.center(), radius, Role::ink, width);
}

void paintMistakes(Scene& scene, const Camera& camera, std::span<const Cell> cells) {
  constexpr size_t mostShown = 400;
  const double radius = std::clamp(camera.cellSide() * 0.16, 5.0, 12.0);
  const double offset = std::max(0.0, camera.cellSide() / 2 - radius - 3);
  size_t shown = 0;
  for (const Cell cell : cells) {
    if (camera.shows(cell) && ++shown <= mostShown) {
      paintCross(scene, camera.centerOf(cell) + Point{offset, -offset}, radius);
    }
  }
}

void paintMinimap(Scene& scene, const Stage& stage, const Minimap& map) {
  const auto [rows, columns] = stage.camera.visible();
  const Point first = map.placeOf({rows.first, columns.first});
  const Point last = map.placeOf({rows.last, columns.last});
  const Box seen = Box{first.x, first.y, last.x, last.y}.atLeast(8, 8);
  scene.fill(map.box.grown(5), Role::muted, 6);
  scene.fill(map.box.grown(4), Role::surface, 5);
  scene.fill(map.box, Role::cell);
  scene.fill(seen, Role::cellShaded);
  for (bool isWhite = true; const Landmark& landmark : landmarksOf(stage.document)) {
    paintChip(scene, map.placeOf(landmark.cell), 2.5, std::exchange(isWhite, false), "");
  }
  scene.outline(seen, Role::ink, 1.5, 1);
}

void paintEdgeMarkers(Scene& scene, const Stage& stage) {
  const std::string_view white = landmarksOf(stage.document).front().name;
  for (const auto& [landmark, center, direction] : edgeMarkers(stage.document, stage.camera)) {
    paintArrow(scene, center, center + direction * (edgeMarkerRadius + 11), Role::ink, 3.5);
    paintChip(scene, center, edgeMarkerRadius, landmark.name == white, landmark.name.substr(0, 1));
  }
}

void paintTooltip(Scene& scene, const Stage& stage, Cell cell) {
  const std::string tip = tipOf(stage.document, cell);
  if (tip.empty()) return;
  const Box box = overlap(stage.camera.boxOf(cell).atLeast(8, 8), stage.camera.area().grown(4));
  if (box.empty()) return;
  paintFrame(scene, box, Role::ink, 1.5);
  const Font font = textWidth(tip, Font::body) + 16 < scene.bounds().width() ? Font::body : Font::small;
  // On a strip, the ruler is directly above.
  const double above = box.top - (stage.camera.grid().isStrip ? 16 + columnRulerHeight : 16);
  paintTagWithin(scene, scene.bounds(), {box.center().x, above > 14 ? above : box.bottom + 16}, tip,
                 Role::ink, font);
}

}  // namespace

Scene compose(const Stage& stage, Box bounds, const Extras& extras) {
  const Camera& camera = stage.camera;
  const Picture& picture = stage.document.game->pictureFor(stage.document.mode);
  Scene scene(bounds);
  scene.fill(bounds, Role::page);
  paintRulers(scene, camera);

  // With all of the board in view, a chip on its edge may stick out over the margin.
  scene.startLayer(camera.showsWholeBoard() ? bounds : camera.area());
  picture.paint(scene, stage);
  paintSelection(scene, stage, extras.isHolding);
  paintMistakes(scene, camera, extras.mistakes);
  if (const std::optional<Minimap> map = minimapOf(camera); map && extras.hasMinimap) {
    paintMinimap(scene, stage, *map);
  }
  paintEdgeMarkers(scene, stage);

  scene.startLayer(bounds);
  Legend legend = picture.legend(stage);
  if (!extras.mistakes.empty()) {
    const auto afterOutcomes = legend.items.begin() + std::min<std::ptrdiff_t>(3, std::ssize(legend.items));
    legend.items.insert(afterOutcomes, {"Wrong", LegendItem::Sample::cross});
    legend.sentences.emplace_back("A cross marks a start that your program gets wrong.");
  }
  paintLegend(scene, {bounds.left + 4, bounds.bottom - legendHeight, bounds.right - 4, bounds.bottom},
              legend);
  if (stage.probe) paintTooltip(scene, stage, *stage.probe);
  return scene;
}

std::string writeFigure(const Document& document, Camera camera, Box bounds, Theme theme,
                        std::span<const Cell> mistakes) {
  if (!document.view && camera.showsWholeBoard()) {
    // Enough for the legend, and for the heaps and tabs around a strip.
    const Box content =
        camera.boardBox().atLeast(460, camera.grid().isStrip ? 250 : 0).grown(camera.cellSide() < 5 ? 14 : 0);
    bounds.right -= std::floor(std::max(0.0, camera.area().width() - content.width()));
    bounds.bottom -= std::floor(std::max(0.0, camera.area().height() - content.height()));
    camera = openingCamera(document, bounds);
  }
  const Scene scene = compose({document, camera, document.state(), document.state()}, bounds,
                              {.mistakes = mistakes, .hasMinimap = false});
  return writeSvg(scene, theme, verdictOf(document));
}

}  // namespace chipboard
