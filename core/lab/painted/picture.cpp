// The board, with its blocks, goals, labels and pieces. None of this gives an answer away.
#include "lab/picture.hpp"

#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "game/game.hpp"
#include "lab/painted/state.hpp"
#include "lab/painted/tiles.hpp"

namespace chipboard::lab {
namespace {

using Context = ContextWith<std::shared_ptr<const PaintedState>>;

TileOfCell tilesOf(const Context& context) {
  return [&tiles = context.state->rules().tiles](Cell cell) { return tiles.at(cell); };
}

void paintGround(Scene& scene, const Context& context) {
  const Tiles& tiles = context.state->rules().tiles;
  paintPlainBoard(scene, context.camera);
  if (tiles.isEmpty()) return;
  const auto roleAt = [&](Cell cell) {
    return tiles.at(cell) == Tile::empty ? std::nullopt : std::optional(roleOf(tiles.at(cell)));
  };
  paintCells(scene, context.camera, roleAt, [&](Block run, Role role) {
    if (role == roleOf(Tile::block)) {
      scene.addToLegend({"Block", LegendItem::Sample::tile, role});
    } else {
      scene.take(context.camera.boxOf(run));
    }
  });
}

void writeGround(Diagram& diagram, const Context& context) { writeBlocks(diagram, tilesOf(context)); }

// Dashes along the edges that are joined.
void paintJoinedEdges(Scene& scene, const Context& context) {
  const Wrap wrap = context.state->rules().wrap;
  if (wrap == Wrap::off) return;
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

// They have the map's colours. Beside the map only their letters are left, to be compared with it.
void paintLabels(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const Player mover = context.state->toMove();
  const bool isBesideMap = context.shows(mapIndex);
  for (const auto& [place, label] : context.state->data().labels) {
    const Cell cell{place.first, place.second};
    const bool isLosing = label == Label::losing;
    const Outcome loss = winFor(opponent(mover));
    const Role role = isLosing ? fillOf(loss) : mover == Player::alice ? Role::aliceTint : Role::bobTint;
    if (!isBesideMap) {
      paintTile(scene, camera, cell, role);
      scene.addToLegend({isLosing ? "L: losing" : "W: winning", LegendItem::Sample::tile, role});
    }
    if (camera.cellSide() < 14 || context.state->data().look.numbers != Numbers::none) continue;
    if (isBesideMap) scene.disc(camera.centerOf(cell), 10, role);
    scene.text(camera.centerOf(cell), isLosing ? "L" : "W", isLosing ? textOn(loss) : Role::ink,
               Font::strong);
  }
}

void writeLabels(Diagram& diagram, const Context& context) {
  for (const auto& [place, label] : context.state->data().labels) {
    diagram.put({place.first, place.second},
                label == Label::losing ? Symbol{"L", "labelled losing"} : Symbol{"W", "labelled winning"});
  }
}

// To label a cell, one looks at where its moves lead. The piece whose starts are labelled is out of the way.
void paintLabelling(Scene& scene, const Context& context) {
  paintPieces(scene, context, *context.state, 1);
  if (!context.pointedCell) return;
  const Position there = context.state->positionAt(ModeId::map, 0, *context.pointedCell);
  if (!isStart(context.state->rules(), there)) return;
  for (const Cell target : legalMoves(context.state->rules(), there)) {
    scene.outline(context.camera.boxOf(target).grown(-1.5).atLeast(3, 3), Role::muted, 2, 4);
  }
}

void paintAboveMap(Scene& scene, const Context& context) {
  const PaintedState& state = *context.state;
  if (!state.rules().tiles.isEmpty()) paintGoals(scene, context.camera, tilesOf(context), true);
  paintJoinedEdges(scene, context);
  if (context.mode == ModeId::everyStart) {
    state.paintFixedPieces(scene, context);
    return paintPresentPair(scene, context.camera, state.cellOfStart());
  }
  if (showsLabels(context)) paintLabels(scene, context);
  if (showsLabels(context) && state.data().look.isLabelling) return paintLabelling(scene, context);
  // Between joined edges, a straight line need not be the way that a piece went.
  if (context.mode == ModeId::play) paintTrail(scene, context, state.rules().wrap == Wrap::off);
  if (context.offersMoves || context.openStep > 0) {
    outlineLegalMoves(scene, context, state);
  } else if (context.mode == ModeId::map && !context.round) {
    state.paintMoves(scene, context.camera);
  }
  paintPieces(scene, context, state);
}

void writeAboveMap(Diagram& diagram, const Context& context) {
  const PaintedState& state = *context.state;
  writeGoals(diagram, tilesOf(context));
  if (context.mode == ModeId::everyStart) return diagram.put(state.cellOfStart(), {"O", "this position"});
  if (showsLabels(context)) writeLabels(diagram, context);
  writePieces(diagram, state, showsLabels(context) && state.data().look.isLabelling ? 1 : 0);
}

}  // namespace

// The whole board shows the pattern, unless it is so thin that its cells would vanish.
chipboard::Grid PaintedState::grid(ModeId /*mode*/) const {
  const Board board = rules().board;
  const auto [shorter, longer] = std::minmax(board.rows, board.columns);
  return {.board = board, .opensWhole = longer <= 2 * shorter, .firstNumber = data_.setup.origin};
}

Picture PaintedState::picture(const PaintContext& context) const {
  const Context own{context, shared<PaintedState>()};
  return {own.painter(paintGround, writeGround), own.painter(paintAboveMap, writeAboveMap)};
}

}  // namespace chipboard::lab
