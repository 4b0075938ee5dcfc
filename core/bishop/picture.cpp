// The chessboard, the blockers and the bishop.
#include "bishop/game.hpp"
#include "draw/marks.hpp"

namespace chipboard::bishop {
namespace {

void paintSquares(Scene& scene, const Context& context) {
  for (const Cell square : context.state.position.squares()) {
    scene.fill(context.camera.boxOf(square), isLight(square) ? Role::lightSquare : Role::darkSquare);
  }
}

void paintMitre(Scene& scene, Point center, double radius) {
  const auto at = [&](double x, double y) { return center + Point{x, y} * radius; };
  scene.disc(at(0, -0.52), radius * 0.09, Role::blackChip);
  scene.polygon({at(0, -0.5), at(0.24, -0.12), at(-0.24, -0.12)}, Role::blackChip);
  scene.disc(at(0, 0.04), radius * 0.285, Role::blackChip);
  scene.line(at(0.2, -0.28), at(0.02, 0.02), Role::whiteChip, radius * 0.07);
  scene.fill(Box::around(at(0, 0.44), radius * 0.72, radius * 0.15), Role::blackChip, radius * 0.06);
}

void paintPieces(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  for (const Cell blocker : context.state.position.blockers()) {
    scene.fill(camera.boxOf(blocker).grown(-camera.cellSide() * 0.16), Role::accent,
               camera.cellSide() * 0.12);
    if (camera.shows(blocker)) scene.addToLegend({"Blocker", LegendItem::Sample::tile, Role::accent});
  }
  const Position& position = context.state.position;
  if (!context.showsPieces) return;
  // The diagonals, numbers and a route would all cross the arrows.
  const bool hasArrows = context.layersOnShow == 0 && !context.state.routeEnd;
  for (const Diagonal direction : diagonals) {
    if (hasArrows && position.lengthOf(position.square, direction) > 0) {
      paintMoveArrow(scene, camera, position.square, direction.from(position.square, 1));
    }
  }
  const Point center = camera.centerOf(position.square);
  const double radius = std::min(chipRadius(camera), camera.cellSide() * 0.6);
  paintChip(scene, center, radius, {}, "");
  paintMitre(scene, center, radius);
}

void writePieces(Diagram& diagram, const Context& context) {
  const Position& position = context.state.position;
  for (const Cell blocker : position.blockers()) diagram.put(blocker, {"#", "a blocker"});
  diagram.put(position.square, {"B", formatted("the bishop, on {}", position.square)});
}

}  // namespace

Grid State::grid(ModeId /*mode*/) const {
  return {.board = {position.side, position.side}, .opensWhole = true};
}

Picture State::picture(const PaintContext& context) const {
  const Context own{context, *this};
  return {own.painter(paintSquares), own.painter(paintPieces, writePieces)};
}

}  // namespace chipboard::bishop
