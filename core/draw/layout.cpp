#include "draw/layout.hpp"

#include "draw/marks.hpp"
#include "draw/rulers.hpp"

namespace chipboard {
namespace {

constexpr double smallestEasyCell = 12;
constexpr double minimapWidth = 64;
// Below this width, the legend has no room beside the zoom tools.
constexpr double wideBand = 820;
constexpr double legendRowHeight = 32;

Box areaAbove(double bandHeight, const Grid& grid, Box bounds) {
  return {bounds.left + rowRulerWidth(grid) + grid.margins.left, bounds.top + heightAboveBoard(grid),
          bounds.right - 8 - grid.margins.right, bounds.bottom - bandHeight - grid.margins.bottom};
}

// It depends on the board and not on the view, so that zooming does not shift the picture.
double bandHeight(const Grid& grid, Box bounds) {
  const bool hasLegendRow =
      bounds.width() < wideBand && needsZoom(Camera(grid, areaAbove(toolSide, grid, bounds)));
  return toolSide + (hasLegendRow ? legendRowHeight : 0);
}

// Directly below a board that leaves room there, and otherwise `usual`.
Box legendBox(const Camera& camera, Box bounds, Box usual) {
  if (camera.grid().isStrip || !camera.showsWholeBoard()) return usual;
  const double top = ruledBox(camera).bottom + camera.grid().margins.bottom;
  return top + toolSide <= usual.top ? Box{bounds.left, top, bounds.right, top + toolSide} : usual;
}

}  // namespace

Box boardArea(const Grid& grid, Box bounds) { return areaAbove(bandHeight(grid, bounds), grid, bounds); }

bool needsZoom(const Camera& camera) {
  return !camera.showsWholeBoard() || camera.cellSide() < smallestEasyCell;
}

Band bandOf(const Camera& camera, Box bounds, size_t zoomTools) {
  const double top = bounds.bottom - toolSide;
  Band band{.undoTools = {bounds.left, top, bounds.left + 2 * toolSide, bounds.bottom}};
  Box legend{band.undoTools.right, top, bounds.right, bounds.bottom};
  if (needsZoom(camera)) {
    band.minimap = {bounds.right - 8 - minimapWidth, top + 5, bounds.right - 8, bounds.bottom - 3};
    const double right = band.minimap.left - 6;
    const double tools =
        std::min(std::floor((right - legend.left) / toolSide), static_cast<double>(zoomTools));
    band.zoomTools = {right - tools * toolSide, top, right, bounds.bottom};
    legend.right = band.zoomTools.left;
  }
  if (bandHeight(camera.grid(), bounds) > toolSide) {
    legend = {bounds.left, top - legendRowHeight, bounds.right, top + 2};
  }
  band.legend = legendBox(camera, bounds, legend);
  return band;
}

Box figureLegend(const Camera& camera, Box bounds) {
  return legendBox(
      camera, bounds,
      {bounds.left, bounds.bottom - bandHeight(camera.grid(), bounds), bounds.right, bounds.bottom});
}

Box trimmedBounds(const Camera& camera, Box bounds) {
  // Enough for the legend, and for what is drawn above and below a strip.
  const Box content =
      camera.boardBox().atLeast(460, camera.grid().isStrip ? 460 : 0).grown(camera.chipMargin());
  const double band = bandHeight(camera.grid(), bounds);
  bounds.right -= std::floor(std::max(0.0, camera.area().width() - content.width()));
  bounds.bottom -= std::floor(std::max(0.0, camera.area().height() - content.height())) + band -
                   bandHeight(camera.grid(), bounds);
  return bounds;
}

Box stripArea(const Camera& camera) {
  const double top = camera.showsWholeBoard() ? ruledBox(camera).bottom : camera.area().bottom;
  return {camera.area().left, top, camera.area().right, top + camera.grid().margins.bottom};
}

Box dropArea(const Camera& camera) {
  // A strip is too thin to stay on, so two fingers' width above and below it count too.
  const double height = camera.grid().isStrip ? camera.boardBox().height() + 176 : 0;
  return overlap(camera.area(), camera.boardBox().atLeast(0, height));
}

void paintTooltip(Scene& scene, const Camera& camera, Cell cell, std::string_view text) {
  const Box box = overlap(camera.boxOf(cell).atLeast(8, 8), camera.area().grown(4));
  if (text.empty() || box.empty()) return;
  paintFrame(scene, box, Role::ink, 1.5);
  const Font font = textWidth(text, Font::body) + 16 < scene.bounds().width() ? Font::body : Font::small;
  // On a strip, the ruler is directly above.
  const double above = box.top - (camera.grid().isStrip ? 16 + columnRulerHeight : 16);
  paintTagWithin(scene, scene.bounds(), {box.center().x, above > 14 ? above : box.bottom + 16}, text,
                 Role::ink, font);
}

}  // namespace chipboard
