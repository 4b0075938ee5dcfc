// The proof, in the three steps of the reason: the gap, the cones, and the bars on the meeting row.
#include "chips/game.hpp"
#include "draw/labels.hpp"
#include "draw/marks.hpp"
#include "draw/rulers.hpp"

namespace chipboard::chips {
namespace {

// Beside the map, orange and blue mean who wins. The proof then takes the chips' own white and black.
struct Colors {
  Role area;
  Role bar;
  Role text;
};

bool isBesideMap(const Context& context) { return context.shows(mapIndex); }

Colors colorsOf(const Context& context, Player player) {
  if (isBesideMap(context)) return {Role::muted, chipOf(player), Role::ink};
  return {markOf(player), markOf(player), inkOf(player)};
}

Interval reachOf(const Hunt& chase, Player player) {
  return player == chase.hunter ? chase.hunterReach : chase.runnerReach;
}

std::string describeGap(const Position& position) {
  if (gap(position) <= 0) return gap(position) == 0 ? "gap 0, level" : "passed";
  return formatted("gap {}, {}", gap(position), gap(position) % 2 != 0 ? "odd" : "even");
}

Box roomForLabels(const Context& context) {
  return overlap(context.camera.area(), ruledBox(context.camera).atLeast(240, 0));
}

void labelHunter(Scene& scene, const Context& context) {
  const Player hunter = hunt(context.state.position).hunter;
  const Cell cell = context.state.position.chip(hunter);
  if (!context.camera.shows(cell)) return;
  const Label label{formatted("{} hunts", hunter), inkOf(hunter), Font::strong, true};
  const Point chip = context.camera.centerOf(cell);
  const double radius = chipRadius(context.camera);
  const Point aside{radius + 8 + labelBox({}, label.text, label.font).width() / 2, 0};
  const Point behind{0, -static_cast<double>(forward(hunter)) * (radius + 14)};
  paintLabel(scene, roomForLabels(context),
             std::array{chip + aside, chip - aside, chip + behind, chip - behind}, label);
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
  if (gap(position) > 0) labelHunter(scene, context);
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

  const Role role = colorsOf(context, player).area;
  scene.setOpacity(isBesideMap(context) ? 0.07 : 0.18);
  scene.polygon(corners, role);
  scene.setOpacity(isBesideMap(context) ? 0.45 : 0.35);
  scene.curve(corners, role, 1.5);
  scene.setOpacity(1);
  if (gap(position) <= 0) {
    scene.addToLegend(
        {isBesideMap(context) ? "Reach" : formatted("{}'s reach", player), LegendItem::Sample::line, role});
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

// Within the player's own cone, or else beside the bar.
void labelBar(Scene& scene, const Context& context, const Hunt& chase, Player player) {
  const Box room = roomForLabels(context);
  const Box bar = overlap(barOf(context, chase, player), context.camera.area());
  if (bar.empty()) return;
  const Interval columns = reachOf(chase, player);
  const Label label{columns.size() == 1 ? formatted("{}: {}", player, columns.first)
                                        : formatted("{}: {} to {}", player, columns.first, columns.last),
                    colorsOf(context, player).text, room.width() < 420 ? Font::small : Font::strong,
                    isBesideMap(context) || context.mode == ModeId::play};
  const double half = labelBox({}, label.text, label.font).width() / 2;
  const auto back = static_cast<double>(-forward(player));
  std::vector<Point> places;
  for (const double distance : {bar.height() / 2 + 16, 5.0, chipRadius(context.camera) + 16}) {
    const double y = bar.center().y + back * distance;
    const double clearOfChip = half + chipRadius(context.camera) + 8;
    for (const double x : {bar.center().x, bar.center().x + clearOfChip, bar.center().x - clearOfChip,
                           bar.right + half + 8, bar.left - half - 8}) {
      places.push_back({x, y});
    }
  }
  paintLabel(scene, room, places, label);
}

void paintBars(Scene& scene, const Context& context, const Hunt& chase) {
  for (const Player player : players) {
    paintBar(scene, barOf(context, chase, player), colorsOf(context, player).bar);
    scene.take(barOf(context, chase, player));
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
    scene.take(Box::around(center, 0, 0).grown(radius + 3));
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
  for (const Player player : players) labelBar(scene, context, chase, player);
}

void writeProof(Diagram& diagram, const Context& context) {
  const Position& position = context.state.position;
  if (gap(position) <= 0)
    return diagram.note(gap(position) == 0 ? "The chips are level." : "The chips have passed each other.");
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
