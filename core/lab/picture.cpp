// The board, with its blocks, goals and chips. None of this gives an answer away.
#include <cstdlib>

#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "game/game.hpp"
#include "lab/state.hpp"

namespace chipboard::lab {
namespace {

using Context = ContextWith<State>;

constexpr Role blockRole = Role::muted;
// Smaller cells are drawn in runs, and have no marks.
constexpr double smallestMarkedCell = 8;

bool showsAtlas(const Context& context) {
  return context.mode == ModeId::everyStart && context.state.hasAtlas();
}

// In an atlas, it is the cell of a miniature. It is off the board in a gutter, and where Alice cannot start.
Cell boardCellAt(const Context& context, Cell cell) {
  if (!showsAtlas(context)) return cell;
  const Rules& rules = context.state.rules();
  const Position position = Atlas{rules.board}.positionAt(cell, Player::alice);
  return canStartOn(rules.tiles.at(position.a), Player::alice) ? position.b : Cell();
}

std::string_view nameOf(Tile tile) {
  constexpr std::array<std::string_view, 5> names{"", "Block", "Goal", "Alice's goal", "Bob's goal"};
  return names[static_cast<size_t>(tile)];
}

Role goalRole(Tile tile) {
  return tile == Tile::goal ? Role::reachInk : inkOf(tile == Tile::aliceGoal ? Player::alice : Player::bob);
}

void paintGround(Scene& scene, const Context& context) {
  const Rules& rules = context.state.rules();
  if (!showsAtlas(context)) paintPlainBoard(scene, context.camera);
  if (!showsAtlas(context) && rules.tiles.isEmpty()) return;
  const auto roleOf = [&](Cell cell) -> std::optional<Role> {
    const Cell own = boardCellAt(context, cell);
    const Tile tile = rules.tiles.at(own);
    if (tile != Tile::empty) return tile == Tile::block ? blockRole : Role::reach;
    return showsAtlas(context) && rules.board.contains(own) ? std::optional(Role::cell) : std::nullopt;
  };
  paintCells(scene, context.camera, roleOf, [&](Block run, Role role) {
    if (showsAtlas(context)) return;  // its caption needs the legend's room
    if (role == blockRole) scene.addToLegend({"Block", LegendItem::Sample::tile, blockRole});
    if (role == Role::reach) scene.take(context.camera.boxOf(run));
  });
}

// A goal is a target, which still shows where the map colours its cell.
void paintGoals(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  if (context.state.rules().tiles.isEmpty()) return;
  const bool hasMarks = camera.cellSide() >= smallestMarkedCell;
  const double radius = std::min(camera.cellSide() * 0.36, 34.0);
  for (const Cell cell : cellsOf(camera.visible())) {
    const Tile tile = context.state.rules().tiles.at(boardCellAt(context, cell));
    if (tile < Tile::goal) continue;
    if (!hasMarks && showsAtlas(context)) return;
    if (!hasMarks) return scene.addToLegend({"Goal", LegendItem::Sample::tile, Role::reach});
    scene.disc(camera.centerOf(cell), radius, Role::page);
    scene.ring(camera.centerOf(cell), radius, goalRole(tile), std::clamp(radius / 6, 1.5, 4.0));
    scene.disc(camera.centerOf(cell), radius * 0.4, goalRole(tile));
    if (!showsAtlas(context)) {
      scene.addToLegend({std::string(nameOf(tile)), LegendItem::Sample::ring, goalRole(tile)});
    }
  }
}

Symbol symbolOfTile(Tile tile) { return {{" #*+x"[static_cast<size_t>(tile)]}, std::string(nameOf(tile))}; }

void writeGround(Diagram& diagram, const Context& context) {
  diagram.fill([&context](Cell cell) -> std::optional<Symbol> {
    const Cell own = boardCellAt(context, cell);
    if (!context.state.rules().board.contains(own)) return Symbol{" "};
    if (context.state.rules().tiles.at(own) != Tile::block) return std::nullopt;
    return symbolOfTile(Tile::block);
  });
}

// As in the picture, they lie above the map.
void writeGoals(Diagram& diagram, const Context& context) {
  diagram.fill([&context](Cell cell) -> std::optional<Symbol> {
    const Tile tile = context.state.rules().tiles.at(boardCellAt(context, cell));
    if (tile < Tile::goal) return std::nullopt;
    return symbolOfTile(tile);
  });
}

// Dashes along the edges that are joined.
void paintJoinedEdges(Scene& scene, const Context& context) {
  const Wrap wrap = context.state.rules().wrap;
  if (wrap == Wrap::off || showsAtlas(context)) return;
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

// With two chips, arrows show how each begins a move. Otherwise a dot marks each cell that the piece can go
// to.
void paintMoves(Scene& scene, const Context& context) {
  const State& state = context.state;
  const Camera& camera = context.camera;
  if (!state.rules().hasTwoChips) {
    if (state.look.numbers != Numbers::none || camera.cellSide() < smallestMarkedCell) return;
    for (const Cell target : state.targets()) {
      const bool hasLetter = state.labels.contains({target.row, target.column});
      scene.disc(camera.centerOf(target) + Point{0, hasLetter ? camera.cellSide() * 0.35 : 0},
                 std::clamp(camera.cellSide() / 12, 1.5, 5.0), Role::ink);
    }
    return;
  }
  for (const Player player : {Player::alice, Player::bob}) {
    const Cell from = chipOf(state.rules(), state.position(), player);
    for (const Move move : state.rules().moves(player)) {
      const Cell to{from.row + move.down, from.column + move.right};
      const bool isOpen = state.rules().board.contains(to) && state.rules().tiles.at(to) != Tile::block &&
                          to != state.position().a && to != state.position().b;
      if (isOpen && std::max(std::abs(move.down), std::abs(move.right)) <= 3) {
        paintMoveArrow(scene, camera, from, to);
      }
    }
  }
}

// Among numbers it is a ring, which leaves its own cell's number in view.
void paintSharedPiece(Scene& scene, const Context& context) {
  const Point place = context.placeOf(0, context.state.position().a);
  const double radius = chipRadius(context.camera);
  const bool isAmongNumbers = context.state.look.numbers != Numbers::none && context.mode == ModeId::map &&
                              context.shows(mapIndex) && context.camera.cellSide() >= smallestNumberedCell;
  if (!isAmongNumbers) return paintChip(scene, place, radius, {}, "");
  const double around = std::max(radius, 10.0);
  scene.ring(place, around + 1, Role::blackChip, 5);
  scene.ring(place, around + 1, Role::whiteChip, 2.5);
}

// The last mover comes last, so that a capture lands on top.
void paintChips(Scene& scene, const Context& context) {
  const State& state = context.state;
  const double radius = chipRadius(context.camera);
  if (!state.rules().hasTwoChips) return paintSharedPiece(scene, context);
  for (const Player player : {state.toMove(), opponent(state.toMove())}) {
    const auto piece = static_cast<size_t>(player);
    paintChip(scene, context.placeOf(piece, state.cellOf(piece)), radius, player, name(player).substr(0, 1));
  }
}

bool showsLabels(const Context& context) {
  return context.mode == ModeId::map && context.openStep == 0 && context.selectedPiece == 0;
}

// They have the map's colours. Beside the map only their letters are left, to be compared with it.
void paintLabels(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const Player mover = context.state.toMove();
  const bool isBesideMap = context.shows(mapIndex);
  for (const auto& [place, label] : context.state.labels) {
    const Cell cell{place.first, place.second};
    const bool isLosing = label == Label::losing;
    const Outcome loss = winFor(opponent(mover));
    const Role role = isLosing ? fillOf(loss) : mover == Player::alice ? Role::aliceTint : Role::bobTint;
    if (!isBesideMap) {
      paintTile(scene, camera, cell, role);
      scene.addToLegend({isLosing ? "L: losing" : "W: winning", LegendItem::Sample::tile, role});
    }
    if (camera.cellSide() < 14 || context.state.look.numbers != Numbers::none) continue;
    if (isBesideMap) scene.disc(camera.centerOf(cell), 10, role);
    scene.text(camera.centerOf(cell), isLosing ? "L" : "W", isLosing ? textOn(loss) : Role::ink,
               Font::strong);
  }
}

void writeLabels(Diagram& diagram, const Context& context) {
  for (const auto& [place, label] : context.state.labels) {
    diagram.put({place.first, place.second},
                label == Label::losing ? Symbol{"L", "labelled losing"} : Symbol{"W", "labelled winning"});
  }
}

void writeChips(Diagram& diagram, const Context& context) {
  const State& state = context.state;
  writeGoals(diagram, context);
  if (context.mode == ModeId::everyStart) return diagram.put(state.cellOfStart(), {"O", "this position"});
  if (showsLabels(context)) writeLabels(diagram, context);
  if (showsLabels(context) && state.look.isLabelling) {
    if (state.rules().hasTwoChips) diagram.put(state.position().b, {"B", "Bob"});
    return;
  }
  if (!state.rules().hasTwoChips) return diagram.put(state.position().a, {"O", "the piece"});
  for (const Player player : {state.toMove(), opponent(state.toMove())}) {
    diagram.put(chipOf(state.rules(), state.position(), player),
                {{name(player).front()}, std::string(name(player))});
  }
}

// The latest moves, each with its number on the cell that it led to.
void paintTrail(Scene& scene, const Context& context) {
  constexpr int64_t longest = 24;
  const Camera& camera = context.camera;
  const double radius = std::clamp(camera.cellSide() * 0.26, 9.0, 14.0);
  std::vector<Turn> turns;
  for (int64_t number = std::max<int64_t>(context.movesMade - longest, 0) + 1; number <= context.movesMade;
       ++number) {
    turns.push_back(context.turn(number));
  }
  for (const Turn& turn : turns) {
    const std::shared_ptr<const Match> match = turn.before.match();
    const Point from = camera.centerOf(turn.before->cellOf(match->movingPiece().value_or(0)));
    // Between joined edges, a straight line need not be the way that the chip went.
    if (context.state.rules().wrap == Wrap::off) {
      scene.line(from, camera.centerOf(turn.move), markOf(match->toMove()), 2.5);
    }
    scene.disc(from, radius * 0.4, markOf(match->toMove()));
  }
  for (const Turn& turn : turns) {
    const Point to = camera.centerOf(turn.move);
    if (camera.cellSide() >= 19) {
      paintMoveNumber(scene, to, radius, turn.number, turn.before.match()->toMove());
    }
    if (turn.number != context.mistake) continue;
    scene.ring(to, chipRadius(camera) + 3.5, Role::danger, 2.5);
    scene.addToLegend({"Mistake", LegendItem::Sample::ring, Role::danger});
  }
}

void outlineLegalMoves(Scene& scene, const Context& context) {
  const Cell own = chipOf(context.state.rules(), context.state.position(), context.state.toMove());
  for (const Cell move : context.state.targets()) {
    if (!context.camera.shows(move) || move == own) continue;
    scene.outline(context.camera.boxOf(move).grown(-1.5).atLeast(3, 3), Role::ink, 1.5, 4);
    scene.addToLegend({"A legal move", LegendItem::Sample::frame, Role::ink});
  }
}

// To label a cell, one looks at where its moves lead.
void paintLabelling(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  if (context.state.rules().hasTwoChips) {
    paintChip(scene, camera.centerOf(context.state.position().b), chipRadius(camera), Player::bob, "B");
  }
  if (!context.pointedCell) return;
  const State there = context.state.withChipOn(0, *context.pointedCell);
  if (!isStart(there.rules(), there.position())) return;
  for (const Cell move : there.targets()) {
    scene.outline(camera.boxOf(move).grown(-1.5).atLeast(3, 3), Role::muted, 2, 4);
  }
}

void paintEveryStart(Scene& scene, const Context& context) {
  const State& state = context.state;
  const Camera& camera = context.camera;
  if (state.hasAtlas()) {
    const double radius = std::clamp(camera.cellSide() * 0.42, 1.5, 30.0);
    for (const Cell alice : startingCells(state.rules(), Player::alice)) {
      paintChip(scene, camera.centerOf(Atlas{state.rules().board}.cellOf(alice, alice)), radius, {},
                radius >= 9 ? "A" : "");
    }
    scene.addCaption("Each small board fixes Alice's start, and varies Bob's.");
  } else if (state.rules().hasTwoChips) {
    paintChip(scene, camera.centerOf(state.position().b), chipRadius(camera), Player::bob, "B");
    scene.addCaption("Only Alice's start varies here. Up to 12×12 there is an atlas.");
  }
  paintPresentPair(scene, camera, state.cellOfStart());
}

void paintPieces(Scene& scene, const Context& context) {
  paintGoals(scene, context);
  paintJoinedEdges(scene, context);
  if (context.mode == ModeId::everyStart) return paintEveryStart(scene, context);
  if (showsLabels(context)) paintLabels(scene, context);
  if (showsLabels(context) && context.state.look.isLabelling) return paintLabelling(scene, context);
  if (context.mode == ModeId::play) paintTrail(scene, context);
  if (context.offersMoves || context.openStep > 0) {
    outlineLegalMoves(scene, context);
  } else if (context.mode == ModeId::map && !context.round) {
    paintMoves(scene, context);
  }
  paintChips(scene, context);
}

}  // namespace

void paintCells(Scene& scene, const Camera& camera, const RoleOfCell& roleOf,
                const std::function<void(Block, Role)>& onRun) {
  const auto [rows, columns] = camera.visible();
  const bool hasTiles = camera.cellSide() >= smallestMarkedCell && camera.grid().miniature.rows == 1;
  std::vector<std::optional<Role>> roles;
  for (int64_t row = rows.first; row <= rows.last; ++row) {
    roles.clear();
    for (int64_t column = columns.first; column <= columns.last; ++column) {
      roles.push_back(roleOf({row, column}));
    }
    for (auto first = roles.begin(); first != roles.end();) {
      const std::optional<Role> role = *first;
      const auto end = std::find_if(first, roles.end(), [&](const auto& other) { return other != role; });
      const Block run{{row, row},
                      {columns.first + (first - roles.begin()), columns.first + (end - roles.begin()) - 1}};
      first = end;
      if (!role) continue;
      if (hasTiles) {
        paintRun(scene, camera, run, *role);
      } else {
        scene.fill(camera.boxOf(run), *role);
      }
      if (onRun) onRun(run, *role);
    }
  }
}

chipboard::Grid State::grid(ModeId mode) const {
  const Board board = rules().board;
  if (mode == ModeId::everyStart && hasAtlas()) {
    const Board miniature = Atlas{board}.miniature();
    return {.board = {board.rows * miniature.rows - 1, board.columns * miniature.columns - 1},
            .miniature = miniature,
            .opensWhole = true,
            .firstNumber = setup.origin,
            .margins = {.bottom = 16}};  // on a phone its legend has three lines
  }
  // The whole board shows the pattern, unless it is so thin that its cells would vanish.
  const auto [shorter, longer] = std::minmax(board.rows, board.columns);
  return {.board = board, .opensWhole = longer <= 2 * shorter, .firstNumber = setup.origin};
}

Picture State::picture(const PaintContext& context) const {
  const Context own{context, *this};
  return {own.painter(paintGround, writeGround), own.painter(paintPieces, writeChips)};
}

}  // namespace chipboard::lab
