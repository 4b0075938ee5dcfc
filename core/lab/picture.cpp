#include "lab/picture.hpp"

#include <numeric>

#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "game/game.hpp"

namespace chipboard::lab {
namespace {

// The piece that is to move lies lowest, so that a capture lands on top.
std::vector<size_t> piecesFromBelow(const State& state, size_t first) {
  std::vector<size_t> pieces(state.pieces().size() - first);
  std::iota(pieces.begin(), pieces.end(), first);
  std::ranges::stable_partition(pieces, [&](size_t piece) { return piece == state.movingPiece(); });
  return pieces;
}

// Among numbers it is a ring, which leaves its own cell's number in view.
void paintSharedPiece(Scene& scene, const PaintContext& context, Point place, Numbers numbers) {
  const double radius = chipRadius(context.camera);
  const bool isAmongNumbers = numbers != Numbers::none && context.mode == ModeId::map &&
                              context.shows(mapIndex) && context.camera.cellSide() >= smallestNumberedCell;
  if (!isAmongNumbers) return paintChip(scene, place, radius, {}, "");
  const double around = std::max(radius, 10.0);
  scene.ring(place, around + 1, Role::blackChip, 5);
  scene.ring(place, around + 1, Role::whiteChip, 2.5);
}

}  // namespace

void paintCells(Scene& scene, const Camera& camera, const RoleOfCell& roleOf) {
  const auto [rows, columns] = camera.visiblePlaces();
  const chipboard::Grid& grid = camera.grid();
  const bool hasTiles = camera.cellSide() >= smallestMarkedCell && grid.miniature.rows == 1;
  std::vector<std::optional<Role>> roles;
  for (int64_t row = rows.first; row <= rows.last; ++row) {
    roles.clear();
    for (int64_t column = columns.first; column <= columns.last; ++column) {
      const Cell cell = grid.cellOn({row, column});
      roles.push_back(grid.board.contains(cell) ? roleOf(cell) : std::nullopt);
    }
    for (auto first = roles.begin(); first != roles.end();) {
      const std::optional<Role> role = *first;
      const auto end = std::find_if(first, roles.end(), [&](const auto& other) { return other != role; });
      const Block run = blockAround(grid.cellOn({row, columns.first + (first - roles.begin())}),
                                    grid.cellOn({row, columns.first + (end - roles.begin()) - 1}));
      first = end;
      if (!role) continue;
      if (hasTiles) {
        paintRun(scene, camera, run, *role);
      } else {
        scene.fill(camera.boxOf(run), *role);
      }
    }
  }
}

void paintGround(Scene& scene, const PaintContext& context) {
  const bool isMapped = context.shows(mapIndex) && context.mode != ModeId::play && !context.round;
  (isMapped ? paintPlainBoard : paintBlankBoard)(scene, context.camera);
}

void paintMoveDots(Scene& scene, const Camera& camera, const State& state, Point offset) {
  if (state.mapStyle().numbers != Numbers::none || camera.cellSide() < smallestMarkedCell) return;
  const double radius = std::clamp(camera.cellSide() / 12, 1.5, 5.0);
  for (const Cell target : state.targets()) scene.disc(camera.centerOf(target) + offset, radius, Role::ink);
}

void paintPieces(Scene& scene, const PaintContext& context, const State& state, size_t first) {
  for (const size_t piece : piecesFromBelow(state, first)) {
    const Point place = context.placeOf(piece, state.cellOf(piece));
    if (const std::optional<Player> owner = state.pieces()[piece].owner) {
      paintChip(scene, place, chipRadius(context.camera), owner, name(*owner).substr(0, 1));
    } else {
      paintSharedPiece(scene, context, place, state.mapStyle().numbers);
    }
  }
}

void writePieces(Diagram& diagram, const State& state, size_t first) {
  for (const size_t piece : piecesFromBelow(state, first)) {
    const auto [name, owner] = state.pieces()[piece];
    diagram.put(state.cellOf(piece),
                owner ? Symbol{{name.front()}, std::string(name)} : Symbol{"O", "the piece"});
  }
}

void paintTrail(Scene& scene, const PaintContext& context, bool hasLines) {
  struct Step {
    int64_t number;
    Player mover;
    Point from;
    Point to;
  };

  constexpr int64_t longest = 24;
  const Camera& camera = context.camera;
  const double radius = std::clamp(camera.cellSide() * 0.26, 9.0, 14.0);
  std::vector<Step> steps;
  for (int64_t number = std::max<int64_t>(context.movesMade - longest, 0) + 1; number <= context.movesMade;
       ++number) {
    const Turn turn = context.turn(number);
    const std::shared_ptr<const Match> match = turn.before.match();
    const std::optional<Cell> target = match->targetOf(turn.move);
    if (!target) continue;
    const Cell from = turn.before->cellOf(match->movingPiece().value_or(0));
    steps.push_back({number, match->toMove(), camera.centerOf(from), camera.centerOf(*target)});
  }
  for (const Step& step : steps) {
    if (hasLines) scene.line(step.from, step.to, markOf(step.mover), 2.5);
    scene.disc(step.from, radius * 0.4, markOf(step.mover));
  }
  for (const Step& step : steps) {
    if (camera.cellSide() >= 19) paintMoveNumber(scene, step.to, radius, step.number, step.mover);
    if (step.number != context.blunder) continue;
    scene.ring(step.to, chipRadius(camera) + 3.5, Role::danger, 2.5);
    scene.addToLegend({"Mistake", LegendItem::Sample::ring, Role::danger});
  }
}

void outlineLegalMoves(Scene& scene, const PaintContext& context, const State& state) {
  for (const MoveId& move : state.legalMoves()) {
    const std::optional<Cell> target = state.targetOf(move);
    if (!target || !context.camera.shows(*target) || state.isPass(move)) continue;
    scene.outline(context.camera.boxOf(*target).grown(-1.5).atLeast(3, 3), Role::ink, 1.5, 4);
    scene.addToLegend({"A legal move", LegendItem::Sample::frame, Role::ink});
  }
}

}  // namespace chipboard::lab
