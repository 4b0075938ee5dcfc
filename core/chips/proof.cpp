// The proof, in the three steps of the reason: the gap, the cones, and the bars on the meeting row.
#include "chips/game.hpp"
#include "draw/marks.hpp"
#include "draw/rulers.hpp"

namespace chipboard::chips {
namespace {

bool isBesideMap(const Context& context) { return context.shows(mapIndex); }

Interval reachOf(const Hunt& chase, Player player) {
  return player == chase.hunter ? chase.hunterReach : chase.runnerReach;
}

std::string describeGap(const Position& position) {
  if (gap(position) <= 0) return gap(position) == 0 ? "gap 0, level" : "passed";
  return formatted("gap {}, {}", gap(position), gap(position) % 2 != 0 ? "odd" : "even");
}

void markHunter(Scene& scene, const Context& context) {
  const Player hunter = hunt(context.state.position).hunter;
  scene.ring(context.camera.centerOf(context.state.position.chip(hunter)), chipRadius(context.camera) + 5,
             markOf(hunter), 3);
  scene.addToLegend({formatted("{} hunts", hunter), LegendItem::Sample::ring, markOf(hunter)});
}

void paintGap(Scene& scene, const Context& context) {
  const Position& position = context.state.position;
  const Box clip = scene.clip();
  const Box ruled = ruledBox(context.camera);
  const double x = ruled.left - rowRulerWidth(context.camera.grid()) - 4;
  const Point alice = context.camera.centerOf(position.alice);
  const Point bob = context.camera.centerOf(position.bob);
  const Box rows = Box{x, std::min(alice.y, bob.y), x, std::max(alice.y, bob.y)}.atLeast(0, 4);
  if (rows.bottom < ruled.top || rows.top > ruled.bottom) return;

  const Box area = context.camera.area();
  scene.startGroup({scene.bounds().left, area.top, area.right, area.bottom});
  paintBracket(scene, {x, rows.top}, {x, rows.bottom}, {5, 0}, Role::muted);
  const std::string label = describeGap(position);
  const double half = textWidth(label, Font::strong) / 2;
  const double middle = (std::max(rows.top, ruled.top) + std::min(rows.bottom, ruled.bottom)) / 2;
  scene.text({x - 10, std::max(std::min(middle, area.bottom - half), area.top + half)}, label, Role::ink,
             Font::strong, Align::upright);
  scene.startGroup(clip);
  if (context.openStep != 1) return;
  for (const Point chip : {alice, bob}) scene.line({ruled.left, chip.y}, chip, Role::muted, 1.5);
  if (gap(position) > 0) markHunter(scene, context);
}

// Chips that have passed each other have cones that lead apart, to the end of the board.
void paintCone(Scene& scene, const Context& context, Player player) {
  const Position& position = context.state.position;
  const Cell from = position.chip(player);
  const int64_t endRow = player == Player::alice ? position.board.rows : 1;
  const int64_t lastRow = gap(position) > 0 ? hunt(position).meetingRow : endRow;
  std::vector<Point> corners;
  for (const int64_t sideways : {-1, 1}) {
    const Diagonal direction{forward(player), sideways};
    const Cell atWall = direction.from(
        from, std::min(std::abs(lastRow - from.row), stepsToEdge(position.board, from, direction)));
    // Far out the edges stand off a little, or they would cover a winning strip one cell wide.
    const Point shift{context.camera.cellSize().x < 8 ? static_cast<double>(5 * sideways) : 0, 0};
    for (const Cell corner : {from, atWall, {lastRow, atWall.column}}) {
      corners.push_back(context.camera.centerOf(corner) + shift);
    }
    if (sideways < 0) std::ranges::reverse(corners);
  }
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  if (corners.size() < 2) return;

  // A tint would change the map's colours.
  scene.setOpacity(0.18);
  if (!isBesideMap(context)) scene.polygon(corners, markOf(player));
  scene.setOpacity(isBesideMap(context) ? 1 : 0.35);
  scene.curve(corners, isBesideMap(context) ? inkOf(player) : markOf(player), 1.5);
  scene.setOpacity(1);
  if (gap(position) <= 0) {
    scene.addToLegend({formatted("{}'s reach", player), LegendItem::Sample::line, markOf(player)});
  }
}

// Alice's lies above the middle of the row, and Bob's below.
Box barOf(const Context& context, const Hunt& chase, Player player) {
  const double side = context.camera.cellSide();
  const Box cells = context.camera.boxOf(Block{{chase.meetingRow, chase.meetingRow}, reachOf(chase, player)});
  const double thickness = std::clamp(side * 0.2, 5.0, 12.0);
  const Point center = cells.center() - Point{0, (thickness / 2 + 2) * static_cast<double>(forward(player))};
  return Box::around(center, std::max(cells.width() - std::min(8.0, side / 4), 8.0), thickness);
}

void paintBars(Scene& scene, const Context& context, const Hunt& chase) {
  for (const Player player : players) {
    paintBar(scene, barOf(context, chase, player), markOf(player));
    const auto [first, last] = reachOf(chase, player);
    scene.addToLegend(
        {first == last ? formatted("{}: {}", player, first) : formatted("{}: {} to {}", player, first, last),
         LegendItem::Sample::bar, markOf(player)});
  }
}

void paintCover(Scene& scene, const Context& context, const Hunt& chase) {
  const Box bar = barOf(context, chase, opponent(chase.hunter));
  const Cell escape{chase.meetingRow, escapeColumn(chase)};
  if (!chase.succeeds() && context.camera.shows(escape)) {
    const Point center{context.camera.centerOf(escape).x, bar.center().y};
    const double radius = bar.height() / 2 + 5;
    scene.ring(center, radius, Role::page, 5);
    scene.ring(center, radius, Role::reachInk, 3);
    scene.addToLegend({"The way out", LegendItem::Sample::ring, Role::reachInk});
  } else if (chase.succeeds() && context.openStep > 0 && !overlap(bar, scene.clip()).empty()) {
    const Box covering = barOf(context, chase, chase.hunter);
    const Box both{bar.left, std::min(bar.top, covering.top), bar.right,
                   std::max(bar.bottom, covering.bottom)};
    scene.outline(both.grown(4), Role::ink, 2, 8);
    scene.addToLegend({"Covered", LegendItem::Sample::frame, Role::ink});
  }
}

void paintProof(Scene& scene, const Context& context) {
  const Position& position = context.state.position;
  const bool isInPlay = context.mode == ModeId::play;
  if (context.progress < 1 || (isInPlay && context.state.countLegalMoves() == 0)) return;
  paintGap(scene, context);
  if (!context.proves(2)) return;
  // In a game that has become a walk, cones would only hide the trails.
  if (gap(position) > 0 || !isInPlay || context.openStep > 0) {
    for (const Player player : players) paintCone(scene, context, player);
  }
  if (gap(position) <= 0) return;
  const Hunt chase = hunt(position);
  paintBars(scene, context, chase);
  if (context.proves(3)) paintCover(scene, context, chase);
}

void writeProof(Diagram& diagram, const Context& context) {
  const Position& position = context.state.position;
  if (gap(position) <= 0) {
    return diagram.note(gap(position) == 0 ? "The chips are level." : "The chips have passed each other.");
  }
  const Hunt chase = hunt(position);
  diagram.note(formatted("The gap is {}, so {} hunts.", gap(position), chase.hunter));
  if (!context.proves(2)) return;
  for (const Player player : players) {
    diagram.underline(reachOf(chase, player), formatted("{}'s reach on row {}", player, chase.meetingRow));
  }
  if (!context.proves(3)) return;
  diagram.note(chase.succeeds() ? formatted("{}'s reach is covered.", opponent(chase.hunter))
                                : formatted("The way out is column {}.", escapeColumn(chase)));
}

}  // namespace

Painter proof(const Context& context) { return context.painter(paintProof, writeProof); }

}  // namespace chipboard::chips
