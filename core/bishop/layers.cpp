#include "bishop/game.hpp"
#include "draw/marks.hpp"

namespace chipboard::bishop {
namespace {

// Diagonal by diagonal, outwards.
std::vector<Cell> reached(const Position& position) {
  std::vector<Cell> squares;
  for (const Diagonal direction : diagonals) {
    for (int64_t steps = 1; steps <= position.lengthOf(position.square, direction); ++steps) {
      squares.push_back(direction.from(position.square, steps));
    }
  }
  return squares;
}

Font fontFor(const Camera& camera) {
  if (camera.cellSide() >= 56) return Font::large;
  return camera.cellSide() >= 26 ? Font::strong : Font::small;
}

void paintMap(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const Position& position = context.state.position;
  const double width = camera.cellSide() * 0.42;
  for (const Diagonal direction : diagonals) {
    const int64_t steps = position.lengthOf(position.square, direction);
    if (steps == 0) continue;
    const Point end = camera.centerOf(direction.from(position.square, steps));
    scene.line(camera.centerOf(position.square), end, Role::reach, width);
    scene.disc(end, width / 2, Role::reach);
    scene.addToLegend({"Reached in one move", LegendItem::Sample::disc, Role::reach});
  }
  // The dots can be counted, and read in grey. Numbers take their place.
  if (context.shows(countsIndex) || context.shows(distancesIndex)) return;
  for (const Cell square : reached(position)) {
    scene.disc(camera.centerOf(square), camera.cellSide() * 0.1, Role::reachInk);
  }
}

void paintRoute(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const Position& position = context.state.position;
  if (!context.showsPieces) return;
  // Until a tap has chosen a square, the route follows the pointer.
  const std::optional<Cell> end =
      context.state.routeEnd || !context.state.tapShowsRoute ? context.state.routeEnd : context.pointedCell;
  if (!end) return;
  scene.outline(camera.boxOf(*end).grown(-2), Role::ink, 2, 4);
  const std::vector<Cell> route = Routes(position).to(*end);
  for (size_t i = 1; i < route.size(); ++i) {
    paintArrow(scene, camera.centerOf(route[i - 1]), camera.centerOf(route[i]), Role::ink,
               std::clamp(camera.cellSide() / 16, 2.0, 4.0));
    scene.addToLegend({"Shortest route", LegendItem::Sample::arrow, Role::ink});
  }
}

void writeMap(Diagram& diagram, const Context& context) {
  for (const Cell square : reached(context.state.position)) {
    diagram.put(square, {"*", "reached in one move"});
  }
}

void writeRoute(Diagram& diagram, const Context& context) {
  const std::optional<Cell> end = context.state.routeEnd;
  if (!end) return;
  const Position& position = context.state.position;
  const std::vector<Cell> route = Routes(position).to(*end);
  for (const Cell stop : route) diagram.put(stop, {"r", "a stop on the shortest route"});
  diagram.put(*end, {"R", route.empty() ? "never reached" : "the end of the route"});
  const std::vector<std::string> stops = mapped(route, [](Cell stop) { return formatted("{}", stop); });
  diagram.note(route.empty() ? formatted("No route leads to {}.", *end)
                             : formatted("Shortest route: {}.", joined(stops, ", ")));
}

void paintCountedSquares(Scene& scene, const Context& context) {
  for (int64_t number = 0; const Cell square : reached(context.state.position)) {
    scene.fill(context.camera.boxOf(square), Role::reach);
    scene.text(context.camera.centerOf(square), decimal(++number), Role::ink, fontFor(context.camera));
  }
}

// Its steps are the diagonals, their lengths, and the squares counted off.
void paintProof(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const Position& position = context.state.position;
  if (context.proves(3)) scene.addCaption(formatted("Diagonals: {}.", sumOfLengths(position)));
  if (context.openStep == 3) return paintCountedSquares(scene, context);
  const bool hasNumbers = context.shows(countsIndex) || context.shows(distancesIndex);
  for (const Diagonal direction : diagonals) {
    const int64_t steps = position.lengthOf(position.square, direction);
    if (steps == 0) continue;
    const Point corner = camera.centerOf(direction.from(position.square, steps)) +
                         Point{static_cast<double>(direction.right), static_cast<double>(direction.down)} *
                             std::max(camera.cellSide() / 2 - 14, camera.cellSide() / 8);
    scene.setOpacity(hasNumbers ? 0.3 : 1);
    scene.line(camera.centerOf(position.square), corner, Role::reachInk, 2.5);
    scene.setOpacity(1);
    // A small square has no room for two numbers.
    if (context.proves(2) && (!hasNumbers || camera.cellSide() >= 62)) {
      paintTag(scene, corner, decimal(steps), Role::reachInk,
               camera.cellSide() >= 56 ? Font::strong : Font::small);
    }
  }
}

// Where the map marks the squares of the diagonals, they keep its symbols.
void writeProof(Diagram& diagram, const Context& context) {
  const Position& position = context.state.position;
  for (int64_t number = 0;
       const Cell square : context.shows(mapIndex) ? std::vector<Cell>() : reached(position)) {
    const bool isFalling = square.row - position.square.row == square.column - position.square.column;
    const Symbol line = isFalling ? Symbol{"\\", "a falling diagonal"} : Symbol{"/", "a rising diagonal"};
    diagram.put(square, context.openStep == 3 ? Symbol{decimal(++number), "the squares counted off"} : line);
  }
  if (context.proves(2)) {
    const auto lengthOf = [&](Diagonal direction) {
      return decimal(position.lengthOf(position.square, direction));
    };
    diagram.note(formatted("Diagonals: {}.", context.proves(3) ? sumOfLengths(position)
                                                               : joined(mapped(diagonals, lengthOf), ", ")));
  }
}

// Beside the moves that a square takes, its count goes into the corner.
void paintCounts(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const Position& position = context.state.position;
  const bool isAside = context.shows(distancesIndex);
  if (isAside && camera.cellSide() < 34) return scene.addCaption("Zoom in for the counts.");
  for (const Cell square : position.squares()) {
    const Point corner{camera.boxOf(square).left + 10, camera.boxOf(square).top + 9};
    if (position.isBlocked(square)) continue;
    scene.text(isAside ? corner : camera.centerOf(square), decimal(position.countFrom(square)), Role::ink,
               isAside ? Font::small : fontFor(camera));
  }
  scene.addCaption(isAside ? "In each corner: the count from there." : "Each square shows its own count.");
}

void writeCounts(Diagram& diagram, const Context& context) {
  if (context.shows(distancesIndex)) return;
  diagram.fill([position = context.state.position](Cell square) {
    return Symbol{decimal(position.countFrom(square)), "the count from that square"};
  });
}

void paintDistances(Scene& scene, const Context& context) {
  const Position& position = context.state.position;
  const Routes routes(position);
  for (const Cell square : position.squares()) {
    const std::optional<int> moves = routes.movesTo(square);
    if (position.isBlocked(square) || moves == 0 || !context.camera.shows(square)) continue;
    scene.text(context.camera.centerOf(square), moves ? decimal(*moves) : "×",
               moves ? Role::ink : Role::muted, moves ? fontFor(context.camera) : Font::small);
    scene.addToLegend(
        moves ? LegendItem{"Moves it takes", LegendItem::Sample::none, Role::ink, "2"}
              : LegendItem{"Never reached", LegendItem::Sample::none, Role::ink, "×", Role::muted});
  }
}

void writeDistances(Diagram& diagram, const Context& context) {
  diagram.fill([routes = Routes(context.state.position)](Cell square) {
    const std::optional<int> moves = routes.movesTo(square);
    return moves ? Symbol{decimal(*moves), "the moves it takes"} : Symbol{"x", "never reached"};
  });
}

}  // namespace

Painter Answers::overlay(const PaintContext& context) const {
  return Context{context, state}.painter(paintRoute, writeRoute);
}

Painter Answers::layer(size_t index, const PaintContext& context) const {
  const Context own{context, state};
  switch (index) {
    case proofIndex: return own.painter(paintProof, writeProof);
    case countsIndex: return own.painter(paintCounts, writeCounts);
    case distancesIndex: return own.painter(paintDistances, writeDistances);
    default: return own.painter(paintMap, writeMap);
  }
}

}  // namespace chipboard::bishop
