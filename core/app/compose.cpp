#include "app/compose.hpp"

#include <utility>

#include "app/navigation.hpp"
#include "app/tools.hpp"
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/rulers.hpp"
#include "draw/svg.hpp"

namespace chipboard {
namespace {

struct StackedPainter {
  Painter painter;
  double opacity;
  bool isAboveFlags;
};

// From the bottom up.
std::vector<StackedPainter> paintersOf(const Shown& shown, double movesDrawn) {
  const PaintContext context = shown.paintContext(movesDrawn);
  const AnyState state = shown.stateAfter(static_cast<int64_t>(std::ceil(movesDrawn)));
  const Picture picture = state->picture(context);
  std::vector<StackedPainter> stack{{picture.ground, 1, false}};
  for (const ShownLayer& layer : shown.layers) {
    stack.push_back({layer.painterFor(state, context), layer.opacity, layer.isProof});
  }
  stack.push_back({picture.pieces, 1, true});
  return stack;
}

Scene composeBoard(const Shown& shown, double movesDrawn, Box bounds, const Flags* flags) {
  const Camera& camera = shown.camera;
  Scene scene(bounds);
  scene.fill(bounds, Role::page);
  paintRulers(scene, camera);

  const std::vector<EdgeMarker> markers = edgeMarkers(shown);
  for (const EdgeMarker& marker : markers) {
    scene.take(Box::around(marker.center, 0, 0).grown(edgeMarkerRadius + 4));
  }
  for (const Landmark& landmark : shown.mode().landmarks(shown)) {
    scene.take(Box::around(camera.centerOf(landmark.cell), 0, 0).grown(chipRadius(camera) + 2));
  }
  // Flags and a proof need the room on the board, so the legend then names the colours.
  scene.labelsRegions = shown.proofSteps == 0 && (flags == nullptr || !flags->marksCells(shown));

  // With all of the board in view, a chip on its edge may stick out over the margin.
  scene.startGroup(camera.showsWholeBoard() ? bounds : camera.area());
  for (const auto& [painter, opacity, isAboveFlags] : paintersOf(shown, movesDrawn)) {
    if (isAboveFlags && flags != nullptr) std::exchange(flags, nullptr)->paint(scene, shown);
    scene.setOpacity(opacity);
    painter.paint(scene);
  }
  shown.mode().paintOver(scene, shown);
  for (const auto& [landmark, center, direction] : markers) {
    paintArrow(scene, center, center + direction * (edgeMarkerRadius + 11), Role::ink, 3.5);
    paintChip(scene, center, edgeMarkerRadius, landmark.owner, landmark.name.substr(0, 1));
  }
  scene.startGroup(bounds);
  return scene;
}

}  // namespace

Scene composeScreen(const Shown& shown, double movesDrawn, const Flags* flags) {
  Scene scene = composeBoard(shown, movesDrawn, shown.bounds, flags);
  const Tools tools = toolsOf(shown);
  paintTools(scene, shown, tools);
  paintLegend(scene, tools.band.legend);
  if (shown.pointedCell) {
    paintTooltip(scene, shown.camera, *shown.pointedCell, shown.mode().tip(shown, *shown.pointedCell));
  }
  return scene;
}

Scene composeFigure(const Shown& shown, Box bounds, const Flags* flags) {
  Scene scene = composeBoard(shown, static_cast<double>(shown.movesShown), bounds, flags);
  paintLegend(scene, figureLegend(shown.camera, shown.bounds));
  if (bounds.top < shown.bounds.top) {
    const std::string question = shown.question();
    const Font font = textWidth(question, Font::strong) < bounds.width() ? Font::strong : Font::small;
    scene.text({bounds.center().x, (bounds.top + shown.bounds.top) / 2}, question, Role::ink, font);
  }
  return scene;
}

std::string writeFigure(const Document& document, Box bounds, Theme theme, const Flags* flags,
                        const AnswerSource& answerSource) {
  // A bare position, as on a worksheet, needs no title.
  const double titleHeight = show(document, bounds, answerSource).layers.empty() ? 0 : 28;
  Box below{bounds.left, bounds.top + titleHeight, bounds.right, bounds.bottom};
  if (const Camera camera = cameraOf(document, below); !document.view && camera.showsWholeBoard()) {
    below = trimmedBounds(camera, below);
  }
  const Shown shown = show(document, below, answerSource);
  return writeSvg(composeFigure(shown, {bounds.left, bounds.top, below.right, below.bottom}, flags), theme,
                  shown.verdict);
}

std::string writeDiagram(const Shown& shown, const Flags* flags) {
  const std::vector<StackedPainter> stack = paintersOf(shown, static_cast<double>(shown.movesShown));
  Diagram diagram(shown.camera.grid());
  if (shown.view) diagram.keep(shown.camera.nearestCell(shown.camera.area().center()));
  for (const StackedPainter& each : stack) {
    // Text cannot be dimmed, so it has only the layers in front.
    if (each.painter.write && each.opacity == 1) each.painter.write(diagram);
  }
  if (flags != nullptr) flags->write(diagram, shown);
  return diagram.text();
}

std::string writeTitledDiagram(const Shown& shown, const Flags* flags) {
  const Game& game = *shown.game;
  const auto [fields, numbers] = positionLineOf(game, shown.start);
  const std::string title = fields.empty() ? std::string(game.title) : formatted("{} = {}", fields, numbers);
  const std::string question = shown.openStep > 0 ? shown.question() + '\n' : "";
  return formatted("{}\n{}\n\n{}{}", title, shown.verdict, question, writeDiagram(shown, flags));
}

PositionLine positionLineOf(const Game& game, const AnyState& state) {
  if (game.format == nullptr) return state->positionLine();
  return {fieldNames(*game.format), writeCase(*game.format, state.judgesCase()->toCase())};
}

std::string writePosition(const Game& game, const AnyState& state) {
  return positionLineOf(game, state).numbers;
}

}  // namespace chipboard
