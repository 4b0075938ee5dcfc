// The board, with its blocks, goals, labels and pieces. None of this gives an answer away.
#include "lab/picture.hpp"

#include "draw/layout.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "game/game.hpp"
#include "lab/painted/state.hpp"
#include "lab/painted/tiles.hpp"
#include "lab/sentence.hpp"
#include "lab/shades.hpp"

namespace chipboard::lab {
namespace {

using Context = ContextWith<std::shared_ptr<const PaintedState>>;

TileOfCell tilesOf(const Context& context) {
  return [&tiles = context.state->rules().tiles](Cell cell) { return tiles.at(cell); };
}

void paintTiles(Scene& scene, const Context& context) {
  const Tiles& tiles = context.state->rules().tiles;
  paintGround(scene, context);
  if (tiles.isEmpty() || !canPaintEachCell(context.camera)) return;
  paintCells(scene, context.camera, [&](Cell cell) {
    const Tile tile = tiles.at(cell);
    if (tile == Tile::block) scene.addToLegend({"Block", LegendItem::Sample::tile, roleOf(tile)});
    return tile == Tile::empty ? std::nullopt : std::optional(roleOf(tile));
  });
}

// Far out they lie above the map, and are large enough to see. No more fit a link than a frame can draw.
void paintTilesFarOut(Scene& scene, const Context& context) {
  const Rules& rules = context.state->rules();
  for (const Tile tile : {Tile::block, Tile::goal}) {
    const std::vector<Cell> cells = rules.tiles.find(tile, rules.board);
    for (const Cell cell : cells) scene.fill(context.camera.boxOf(cell).atLeast(2, 2), roleOf(tile));
    if (!cells.empty()) {
      scene.addToLegend({tile == Tile::block ? "Block" : "Goal", LegendItem::Sample::tile, roleOf(tile)});
    }
  }
}

void writeGround(Diagram& diagram, const Context& context) { writeBlocks(diagram, tilesOf(context)); }

// Dashes along the edges that are joined.
void paintJoinedEdges(Scene& scene, const Context& context) {
  const Wrap wrap = context.state->rules().wrap;
  if (wrap == Wrap::off) return;
  if (context.camera.grid().rowLength > 0) return scene.addCaption("The ends are joined.");
  const Box board = context.camera.boardBox().grown(1.5);
  const Box seen = overlap(board, scene.clip());
  constexpr int pitch = 12;
  const auto dashes = [&](Point from, Point along, double distance) {
    for (int at = 0; at + pitch / 2.0 < distance; at += pitch) {
      scene.line(from + along * at, from + along * (at + pitch / 2.0), Role::ink, 2);
    }
  };
  for (const double x : {board.left, board.right}) dashes({x, seen.top}, {0, 1}, seen.height());
  for (const double y : {board.top, board.bottom}) {
    if (wrap == Wrap::both) dashes({seen.left, y}, {1, 0}, seen.width());
  }
}

bool showsLabels(const Context& context) {
  return context.mode == ModeId::map && context.openStep == 0 && context.selectedPiece == 0;
}

// A label speaks of the player to move, and has the map's colour for that.
Shade shadeOfLabel(const PaintedState& state, Label label) {
  if (label >= Label::zero) return shadeOfGrundy(numberOf(label), 3);
  const Player winner = label == Label::winning ? state.toMove() : opponent(state.toMove());
  return shadeOf({winFor(winner)}, state.mover());
}

std::string letterOf(Label label) {
  return label >= Label::zero ? decimal(numberOf(label)) : label == Label::losing ? "L" : "W";
}

// Beside the map only their letters are left, to be compared with it.
void paintLabels(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const bool isBesideMap = context.shows(mapIndex);
  if (isBesideMap && context.state->data().look.numbers != Numbers::none) return;
  for (const auto& [place, label] : context.state->data().labels) {
    const Cell cell{place.first, place.second};
    const Shade shade = shadeOfLabel(*context.state, label);
    if (!isBesideMap) paintTile(scene, camera, cell, shade.fill);
    if (!isBesideMap && label < Label::zero) {
      scene.addToLegend(
          {label == Label::losing ? "L: losing" : "W: winning", LegendItem::Sample::tile, shade.fill});
    }
    if (camera.cellSide() < 14) continue;
    if (isBesideMap) scene.disc(camera.centerOf(cell), 10, shade.fill);
    scene.text(camera.centerOf(cell), letterOf(label), shade.text, Font::strong);
  }
}

void writeLabels(Diagram& diagram, const Context& context) {
  for (const auto& [place, label] : context.state->data().labels) {
    const char* meaning = label >= Label::zero     ? ""
                          : label == Label::losing ? "labelled losing"
                                                   : "labelled winning";
    diagram.put({place.first, place.second}, {letterOf(label), meaning});
  }
}

bool isLabelling(const Context& context) {
  return showsLabels(context) && context.state->data().look.pen != Pen::none;
}

// To label a cell, one looks at where its moves lead. The piece whose starts are labelled is out of the way.
void paintLabelling(Scene& scene, const Context& context) {
  paintPieces(scene, context, *context.state, 1);
  if (!context.pointedCell) return;
  const Position there =
      positionOf(context.state->spotAt(ModeId::map, 0, *context.pointedCell), context.state->toMove());
  if (!isStart(context.state->rules(), there)) return;
  for (const Cell target : legalMoves(context.state->rules(), there)) {
    scene.outline(context.camera.boxOf(target).grown(-1.5).atLeast(3, 3), Role::muted, 2, 4);
  }
}

void paintAboveMap(Scene& scene, const Context& context) {
  const PaintedState& state = *context.state;
  if (!canPaintEachCell(context.camera)) {
    paintTilesFarOut(scene, context);
  } else if (!state.rules().tiles.isEmpty()) {
    paintGoals(scene, context.camera, tilesOf(context), true);
  }
  paintJoinedEdges(scene, context);
  if (showsLabels(context)) paintLabels(scene, context);
  if (isLabelling(context)) return paintLabelling(scene, context);
  if (!context.showsPieces) return;
  // Between joined edges, a straight line need not be the way that a piece went.
  if (context.mode == ModeId::play) paintTrail(scene, context, state, state.rules().wrap == Wrap::off);
  if (context.offersMoves || context.openStep > 0) {
    outlineLegalMoves(scene, context, state);
  } else if (context.mode == ModeId::map && !context.round) {
    state.paintMoves(scene, context);
  }
  paintPieces(scene, context, state);
}

void writeAboveMap(Diagram& diagram, const Context& context) {
  const PaintedState& state = *context.state;
  writeGoals(diagram, tilesOf(context));
  if (showsLabels(context)) writeLabels(diagram, context);
  writePieces(diagram, state, isLabelling(context) ? 1 : 0);
}

}  // namespace

// The whole board shows the pattern, unless it is so thin that its cells would vanish.
chipboard::Grid PaintedState::grid(ModeId /*mode*/) const {
  const Board board = rules().board;
  const auto [shorter, longer] = std::minmax(board.rows, board.columns);
  return {.board = board,
          .opensWhole = longer <= 2 * shorter,
          .firstNumbers = {data_.setup.origin, data_.setup.origin},
          .margins = {.right = brushMargin},
          .isHeap = isHeap(rules())};
}

Picture PaintedState::picture(const PaintContext& context) const {
  const Context own{context, shared<PaintedState>()};
  return {own.painter(paintTiles, writeGround), own.painter(paintAboveMap, writeAboveMap)};
}

}  // namespace chipboard::lab
