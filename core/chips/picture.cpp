// The board and the chips, in Map and Play.
#include "chips/game.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"

namespace chipboard::chips {
namespace {

// The cells that the player's chip could step to, were it their turn.
Block stepsOf(const Position& position, Player player) {
  const int64_t row = position.chip(player).row + forward(player);
  return {{row, row}, legalColumns(position, player)};
}

// The proof's cones, or a ghost's chase, take the place of the arrows.
bool hasArrows(const Context& context) {
  return context.mode == ModeId::map && !context.proves(2) &&
         !(context.pointedCell && context.shows(mapIndex));
}

void paintGround(Scene& scene, const Context& context) { paintPlainBoard(scene, context.camera); }

void paintChipOf(Scene& scene, const Context& context, Player player) {
  paintChip(scene, context.placeOf(pieceOf(player), context.state.position.chip(player)),
            chipRadius(context.camera), player, name(player).substr(0, 1));
}

void paintChips(Scene& scene, const Context& context) {
  if (!context.showsPieces) return;
  const Position& position = context.state.position;
  for (const Player player : players) {
    for (const Cell step : hasArrows(context) ? cellsOf(stepsOf(position, player)) : std::vector<Cell>()) {
      if (step != position.chip(opponent(player))) {
        paintMoveArrow(scene, context.camera, position.chip(player), step);
      }
    }
  }
  for (const Player player : players) paintChipOf(scene, context, player);
  if (const std::string remark = describeChangedRules(context.state); !remark.empty()) {
    scene.addCaption(remark);
  }
}

// The last mover comes last, so that a capture lands on top.
void writeChips(Diagram& diagram, const Context& context) {
  const Position& position = context.state.position;
  for (const Player player : {position.toMove, opponent(position.toMove)}) {
    diagram.put(position.chip(player), {{name(player).front()}, std::string(name(player))});
  }
}

void writeStart(Diagram& diagram, const Context& context) {
  writeChips(diagram, context);
  if (const std::string remark = describeChangedRules(context.state); !remark.empty()) diagram.note(remark);
}

// The number of a player's own nth move; 0 for their start.
int64_t numberOfMove(const Context& context, Player player, int64_t own) {
  return own > 0 && context.stateAfter(0).match()->toMove() == player ? 2 * own - 1 : 2 * own;
}

Cell cellAfter(const Context& context, Player player, int64_t moves) {
  return context.stateAfter(moves)->cellOf(pieceOf(player));
}

// How many moves take the player to this row.
int64_t movesTo(const Context& context, Player player, int64_t row) {
  return (row - cellAfter(context, player, 0).row) * forward(player);
}

// Of the player's own moves so far, those that end in a row in view.
Interval movesInView(const Context& context, Player player) {
  const int64_t made = movesTo(context, player, cellAfter(context, player, context.movesMade).row);
  const int64_t atTop = movesTo(context, player, context.camera.visible().rows.first - 1);
  const int64_t atBottom = movesTo(context, player, context.camera.visible().rows.last + 1);
  return intersection({0, made}, {std::min(atTop, atBottom), std::max(atTop, atBottom)});
}

Point placeAfter(const Context& context, Player player, int64_t own) {
  return context.camera.centerOf(cellAfter(context, player, numberOfMove(context, player, own)));
}

// The path of those moves, sampled at no more than a point every few pixels.
std::vector<Point> pathOf(const Context& context, Player player) {
  const Interval moves = movesInView(context, player);
  const auto stride = static_cast<int64_t>(std::ceil(6 / context.camera.cellSize().y));
  std::vector<Point> points;
  for (int64_t own = moves.first; moves.size() > 1 && own < moves.last + stride; own += stride) {
    points.push_back(placeAfter(context, player, std::min(own, moves.last)));
  }
  return points;
}

// The chase from the start under the pointer, until the chips are level. Those that are already past walk on.
void paintGhost(Scene& scene, const Context& context) {
  Position position = context.state.position;
  const Player varied = playerOf(context.selectedPiece);
  if (!context.pointedCell) return;
  position.chip(varied) = *context.pointedCell;
  if (!isValid(position)) return;
  const Answers answers(context.state.withPosition(position));
  Context ghost = context;
  ghost.movesMade = std::min(answers.bestLength(), gap(position) > 0 ? gap(position) : 2);
  ghost.stateAfter = [&answers](int64_t moves) { return answers.afterBest(moves); };
  const double radius = chipRadius(context.camera);
  for (const Player player : players) {
    paintDottedLine(scene, pathOf(ghost, player), inkOf(player));
    paintChip(scene, context.camera.centerOf(cellAfter(ghost, player, ghost.movesMade)), radius * 0.45,
              player, "");
  }
  scene.setOpacity(0.55);
  paintChip(scene, context.camera.centerOf(*context.pointedCell), radius, varied, name(varied).substr(0, 1));
  scene.setOpacity(1);
}

void paintTrail(Scene& scene, const Context& context, Player player) {
  const Camera& camera = context.camera;
  const int64_t made = movesTo(context, player, cellAfter(context, player, context.movesMade).row);
  const Interval moves = movesInView(context, player);
  if (moves.size() < 2) return;
  scene.curve(pathOf(context, player), markOf(player), 2.5);

  const double radius = std::clamp(camera.cellSide() * 0.26, 9.0, 14.0);
  scene.disc(placeAfter(context, player, 0), radius * 0.7, Role::page);
  scene.ring(placeAfter(context, player, 0), radius * 0.7, markOf(player), 2.5);
  for (int64_t own = std::max<int64_t>(moves.first, 1); own <= moves.last && camera.cellSize().y >= 19;
       ++own) {
    const int64_t number = numberOfMove(context, player, own);
    // A long number would cover the cells beside it.
    const bool fits = moveNumberBox({}, radius, number).width() <= camera.cellSize().x + 4;
    if (fits && own < made) paintMoveNumber(scene, placeAfter(context, player, own), radius, number, player);
    if (number != context.blunder) continue;
    scene.ring(placeAfter(context, player, own), (own == made ? chipRadius(camera) : radius) + 3.5,
               Role::danger, 2.5);
    scene.addToLegend({"Mistake", LegendItem::Sample::ring, Role::danger});
  }
}

// The captured chip is knocked aside.
void paintCapture(Scene& scene, const Context& context, Player winner) {
  const Point center = context.camera.centerOf(context.state.position.alice);
  const double radius = chipRadius(context.camera);
  const auto onwards = static_cast<double>(forward(winner));
  scene.setOpacity(0.5);
  paintChip(scene, center + Point{0.8, 0.6 * onwards} * radius, radius * 0.9, opponent(winner),
            name(opponent(winner)).substr(0, 1));
  scene.setOpacity(1);
  for (const Point ray : {Point{-0.97, 0.26}, Point{-0.71, -0.71}, Point{0.71, -0.71}, Point{-0.5, 0.87}}) {
    const Point outwards{ray.x, ray.y * onwards};
    scene.line(center + outwards * (radius + 3), center + outwards * (radius * 1.3 + 6), markOf(winner), 2.5);
  }
  scene.addCaption(formatted("{} captures, with move {}.", winner, context.movesMade));
}

void outlineLegalMoves(Scene& scene, const Context& context) {
  for (const Cell move : cellsOf(context.state.legalMovesBlock())) {
    if (!context.camera.shows(move)) continue;
    scene.outline(context.camera.boxOf(move).grown(-1.5).atLeast(3, 3), Role::ink, 1.5, 4);
    scene.addToLegend({"A legal move", LegendItem::Sample::frame, Role::ink});
  }
}

void paintGame(Scene& scene, const Context& context) {
  if (!context.showsPieces) return;
  const Position& position = context.state.position;
  for (const Player player : players) paintTrail(scene, context, player);
  if (position.alice == position.bob && context.progress == 1) {
    paintCapture(scene, context, opponent(position.toMove));
  } else {
    paintChipOf(scene, context, position.toMove);
  }
  paintChipOf(scene, context, opponent(position.toMove));
  if (context.offersMoves && context.openStep == 0) outlineLegalMoves(scene, context);
}

void writeGame(Diagram& diagram, const Context& context) {
  for (const Player player : players) {
    if (context.movesMade > 0) diagram.keep(cellAfter(context, player, 0));
    diagram.fill([&context, player](Cell cell) -> std::optional<Symbol> {
      const int64_t number = numberOfMove(context, player, movesTo(context, player, cell.row));
      if (number < 0 || number > context.movesMade || cellAfter(context, player, number) != cell) {
        return std::nullopt;
      }
      return number == 0 ? Symbol{"o", "a start"} : Symbol{decimal(number), "where that move led"};
    });
  }
  writeChips(diagram, context);
}

}  // namespace

Grid State::grid(ModeId mode) const {
  // The margin is for the bracket that shows the gap.
  return mode == ModeId::everyStart ? pairsGrid(*this)
                                    : Grid{.board = position.board, .margins = {.left = 24}};
}

Picture State::picture(const PaintContext& context) const {
  const Context own{context, *this};
  if (context.mode == ModeId::everyStart) return pairsPicture(own);
  return {own.painter(paintGround), context.mode == ModeId::play ? own.painter(paintGame, writeGame)
                                                                 : own.painter(paintChips, writeStart)};
}

Painter Answers::overlay(const PaintContext& context) const {
  return Context{context, state}.painter(paintGhost);
}

Painter Answers::layer(size_t index, const PaintContext& context) const {
  const Context own{context, state};
  if (index != mapIndex) return proof(own);
  if (context.mode == ModeId::everyStart) return pairsMap(own);
  return context.mode == ModeId::play ? movesMap(own) : startsMap(own);
}

}  // namespace chipboard::chips
