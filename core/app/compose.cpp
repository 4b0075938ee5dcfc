#include "app/compose.hpp"

#include <utility>

#include "app/navigation.hpp"
#include "app/tools.hpp"
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/rulers.hpp"
#include "draw/svg.hpp"
#include "text/unicode.hpp"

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
  if (const Painter overlay = shown.overlay ? shown.overlay->painterFor(state, context) : Painter();
      overlay.paint) {
    stack.push_back({overlay, 1, true});
  }
  stack.push_back({picture.pieces, 1, true});
  return stack;
}

Scene composeBoard(const Shown& shown, double movesDrawn, Box bounds, const Flags* flags) {
  const Camera& camera = shown.camera;
  Scene scene(bounds);
  scene.fill(bounds, Role::page);
  paintRulers(scene, camera);

  const std::vector<EdgeMarker> markers = shown.showsPieces ? edgeMarkers(shown) : std::vector<EdgeMarker>();
  for (const EdgeMarker& marker : markers) {
    scene.take(Box::around(marker.center, 0, 0).grown(edgeMarkerRadius + 4));
  }
  // With all of the board in view, a chip on its edge may stick out over the margin.
  scene.startGroup(camera.showsWholeBoard() ? bounds : camera.area());
  for (const auto& [painter, opacity, isAboveFlags] : paintersOf(shown, movesDrawn)) {
    if (isAboveFlags && flags != nullptr) std::exchange(flags, nullptr)->paint(scene, shown);
    scene.setOpacity(opacity);
    painter.paint(scene);
  }
  if (shown.showsPieces) shown.mode().paintOver(scene, shown);
  if (shown.highlightedCell) {
    paintFrame(scene, camera.boxOf(*shown.highlightedCell).atLeast(8, 8), Role::danger, 3);
  }
  for (const auto& [landmark, center, direction] : markers) {
    paintArrow(scene, center, center + direction * (edgeMarkerRadius + 11), Role::ink, 3.5);
    paintChip(scene, center, edgeMarkerRadius, landmark.owner, landmark.name.substr(0, 1));
  }
  scene.startGroup(bounds);
  return scene;
}

// The user's own, without what cannot be printed.
std::string plainTitle(std::string_view text) {
  std::string title;
  for (size_t length = 0; !text.empty() && length < longestTitle; ++length) {
    const std::string_view before = text;
    const bool isPrintable = printable(takeCharacter(text)) != replacementCharacter;
    title += isPrintable ? before.substr(0, before.size() - text.size()) : " ";
  }
  return title;
}

// The miniature of an atlas that the pointer is on, large, on the side of it that has more room.
void paintMagnifier(Scene& scene, const Shown& shown, Cell cell) {
  const Camera& camera = shown.camera;
  const auto [rows, columns] = camera.grid().miniature;
  const Cell corner{(cell.row - 1) / rows * rows, (cell.column - 1) / columns * columns};
  const Block miniature{{corner.row + 1, corner.row + rows - 1},
                        {corner.column + 1, corner.column + columns - 1}};
  const Box small = camera.boxOf(miniature);
  const double side = std::min(220.0, 0.45 * std::min(camera.area().width(), camera.area().height()));
  if (rows == 1 || small.width() > side / 1.5) return;

  const Point middle = camera.area().center();
  const auto away = [side](double from, double to) { return (from < to ? 1 : -1) * (side / 2 + 50); };
  const Point offset{away(small.center().x, middle.x), away(small.center().y, middle.y)};
  const Box lens =
      Box::around(camera.area().grown(-side / 2 - 8).nearest(small.center() + offset), side, side);
  Shown enlarged = shown;
  enlarged.camera = Camera(camera.grid(), lens);
  enlarged.camera.show(
      {50 * (2 * corner.row + rows), 50 * (2 * corner.column + columns), 100 * rows, 100 * columns});
  paintFrame(scene, small.grown(2), Role::ink, 1.5);
  scene.fill(lens.grown(5), Role::ink, 9);
  scene.fill(lens.grown(3.5), Role::page, 8);
  const Legend legend = scene.legend;
  scene.startGroup(overlap(lens, enlarged.camera.boxOf(miniature).grown(3)));
  for (const StackedPainter& each : paintersOf(enlarged, 0)) each.painter.paint(scene);
  paintFrame(scene, enlarged.camera.boxOf(cell), Role::ink, 2);
  scene.legend = legend;
  scene.startGroup(scene.bounds());
}

}  // namespace

Scene composeScreen(const Shown& shown, double movesDrawn, const Flags* flags) {
  Scene scene = composeBoard(shown, movesDrawn, shown.bounds, flags);
  const Tools tools = toolsOf(shown);
  paintTools(scene, shown, tools);
  paintLegend(scene, tools.band.legend);
  if (shown.pointedCell) {
    paintMagnifier(scene, shown, *shown.pointedCell);
    paintTooltip(scene, shown.camera, *shown.pointedCell, shown.mode().tip(shown, *shown.pointedCell));
  }
  return scene;
}

Scene composeFigure(const Shown& shown, Box bounds, const Flags* flags) {
  Scene scene = composeBoard(shown, static_cast<double>(shown.movesShown), bounds, flags);
  paintLegend(scene, figureLegend(shown.camera, shown.bounds));
  return scene;
}

std::string writeFigure(Document document, Box bounds, const FigureStyle& style, const Flags* flags,
                        const AnswerSource& answerSource) {
  complete(document, answerSource);
  // A bare position, as on a worksheet, needs no title.
  const Shown whole = show(document, bounds, answerSource);
  const std::string title = !style.title.empty()   ? plainTitle(style.title)
                            : whole.layers.empty() ? ""
                                                   : whole.question();
  Box below{bounds.left, bounds.top + (title.empty() ? 0 : 28), bounds.right, bounds.bottom};
  if (const Camera camera = cameraOf(document, below); !document.view && camera.showsWholeBoard()) {
    below = trimmedBounds(camera, below);
  }
  Shown shown = show(document, below, answerSource);
  shown.showsPieces = style.hasPieces;
  const Font font = textWidth(title, Font::strong) < bounds.width() ? Font::strong : Font::small;
  const double width = std::clamp(textWidth(title, font), below.width(), bounds.width());
  const Box all = Box{below.left, bounds.top, below.right, below.bottom}.atLeast(width, 0);
  Scene scene = composeFigure(shown, all, flags);
  if (!title.empty()) scene.text({all.center().x, (bounds.top + below.top) / 2}, title, Role::ink, font);
  return writeSvg(scene, style.theme, style.hasPieces ? shown.verdict : title);
}

std::string writeInset(const Shown& shown, Theme theme) {
  const std::optional<AnyState> start = shown.mode().insetStart(shown);
  if (!start) return {};
  constexpr Box bounds{0, 0, 320, 290};
  Document document(*shown.game);
  document.start = *start;
  document.hideAnswers(true);
  // The view is that of the start, and does not follow the game.
  if (const Camera camera = cameraOf(document, bounds); !camera.showsWholeBoard()) {
    document.view = camera.view();
  }
  document.enterMode(ModeId::play);
  document.side = Side::watch;
  const AnswerSource answerSource = shown.answerSource.value_or(AnswerSource());
  if (shown.answerSource) complete(document, answerSource);
  document.movesShown = document.line.length();
  const Shown small = show(document, bounds, answerSource);
  const Box board = ruledBox(small.camera).grown(3);
  const Box crop =
      small.camera.grid().isStrip ? Box{0, board.top - 56, bounds.right, board.bottom + 44} : board;
  return writeSvg(composeBoard(small, static_cast<double>(small.movesShown), crop, nullptr), theme,
                  start->pairsChart()->describeStart());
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
  const auto [fields, numbers, judgesLine] = positionLineOf(game, shown.start);
  const std::string title = fields.empty() ? std::string(game.title) : formatted("{} = {}", fields, numbers);
  const std::string question = shown.openStep > 0 ? shown.question() + '\n' : "";
  return formatted("{}\n{}\n\n{}{}", title, shown.verdict, question, writeDiagram(shown, flags));
}

PositionLine positionLineOf(const Game& game, const AnyState& state) {
  if (game.format == nullptr) return state->positionLine();
  return {fieldNames(*game.format), writeCase(*game.format, state.judgesCase()->toCase())};
}

std::string writePosition(const Game& game, const AnyState& state) {
  const PositionLine line = positionLineOf(game, state);
  return line.judgesLine.empty() ? line.numbers : line.judgesLine;
}

}  // namespace chipboard
