// The proof, in the three steps of the reason: the two heaps, the arcs that pair each number with its mirror
// image about X, and what is left over, which is the winning guess.
#include <numbers>

#include "draw/labels.hpp"
#include "draw/marks.hpp"
#include "draw/rulers.hpp"
#include "guess/game.hpp"

namespace chipboard::guess {
namespace {

constexpr double leastArcSpacing = 14;

int64_t countPairs(const Position& position) {
  return std::min(heaps(position).below, heaps(position).above);
}

std::array<Interval, 2> heapsAroundX(const Position& position) {
  return {{{position.range.first, position.target - 1}, {position.target + 1, position.range.last}}};
}

Interval unpaired(const Position& position) {
  const auto [below, above] = heaps(position);
  if (below > above) return {position.range.first, position.target - above - 1};
  return {position.target + below + 1, position.range.last};
}

double footOfArcs(const Camera& camera) { return camera.boardBox().top - columnRulerHeight - 2; }

void paintHeaps(Scene& scene, const Context& context) {
  const double y = footOfArcs(context.camera) - 8;
  for (const Interval heap : heapsAroundX(context.state.position)) {
    const Box cells = overlap(context.camera.boxOf(Block{{1, 1}, heap}).atLeast(6, 0), context.camera.area());
    if (heap.empty() || cells.empty()) continue;
    paintBracket(scene, {cells.left + 2, y}, {cells.right - 2, y}, {0, 6}, Role::ink);
    const Point above{cells.center().x, y - 14};
    paintLabel(scene, scene.clip(), std::array{above, above - Point{0, 20}},
               {formatted("A heap of {}", heap.size())});
  }
}

void paintArc(Scene& scene, Point left, Point right, double height) {
  constexpr int segments = 32;
  std::vector<Point> points;
  for (int i = 0; i <= segments; ++i) {
    const double angle = std::numbers::pi * i / segments;
    points.push_back(between(left, right, (1 - std::cos(angle)) / 2) - Point{0, height * std::sin(angle)});
  }
  scene.curve(std::move(points), Role::muted, 1.5);
}

// Only arcs with a foot in view, and no more of them than can be told apart.
void paintArcs(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const Position& position = context.state.position;
  const Interval seen = camera.visible().columns;
  const int64_t nearest = std::abs(seen.nearest(position.target) - position.target);
  const int64_t farthest = std::max(position.target - seen.first, seen.last - position.target);
  const Interval distances = intersection({1, countPairs(position)}, {nearest, farthest});
  const auto stride = static_cast<int64_t>(std::ceil(leastArcSpacing / camera.cellSize().x));
  const double foot = footOfArcs(camera);
  const double tallest =
      std::min(foot - camera.area().top + 8, camera.cellSize().x * static_cast<double>(distances.last));
  for (int64_t distance = distances.last; distance >= distances.first; distance -= stride) {
    const auto footAt = [&](int64_t number) { return Point{camera.centerOf({1, number}).x, foot}; };
    const double share =
        static_cast<double>(distance - distances.first + 1) / static_cast<double>(distances.size());
    paintArc(scene, footAt(position.target - distance), footAt(position.target + distance),
             std::max(tallest * share, 6.0));
    scene.addToLegend(
        {stride == 1 ? "Mirror images" : "Some mirror images", LegendItem::Sample::line, Role::muted});
  }
}

void paintLeftOver(Scene& scene, const Context& context, int64_t winning) {
  const Camera& camera = context.camera;
  const Position& position = context.state.position;
  const Interval left = unpaired(position);
  const HeapRow larger = heapRow(context, winning > position.target);
  larger.paint(scene, {countPairs(position) + 1, larger.size}, markOf(position.toMove));
  scene.addToLegend({"No mirror image", LegendItem::Sample::disc, markOf(position.toMove)});

  const Box cells = camera.boxOf(Block{{1, 1}, left}).atLeast(6, 0);
  if (overlap(cells, camera.area()).empty()) return;
  const double y = footOfArcs(camera) - 8;
  paintBracket(scene, {cells.left + 2, y}, {cells.right - 2, y}, {0, 6}, markOf(position.toMove));
  // The label keeps to the side away from the arcs.
  const std::string text = formatted("Name {}", winning);
  const double half = tagBox({}, text, Font::strong).width() / 2;
  const double x = camera.centerOf({1, winning}).x;
  const double outwards =
      std::max(0.0, half - camera.cellSize().x / 2 + 4) * (winning > position.target ? 1 : -1);
  if (camera.shows({1, winning})) {
    paintTagWithin(scene, scene.clip(), {x + outwards, y - 18}, text, inkOf(position.toMove), Font::strong);
  }
}

void paintProof(Scene& scene, const Context& context) {
  if (context.state.isOver || context.progress < 1) return;
  const std::optional<int64_t> winning = winningGuess(context.state.position);
  if (!context.proves(2)) return paintHeaps(scene, context);
  paintArcs(scene, context);
  if (winning && context.proves(3)) paintLeftOver(scene, context, *winning);
}

void writeProof(Diagram& diagram, const Context& context) {
  const Position& position = context.state.position;
  const int64_t pairs = countPairs(position);
  if (context.state.isOver) return;
  if (!context.proves(2)) {
    for (const Interval heap : heapsAroundX(position)) {
      if (!heap.empty()) diagram.underline(heap, formatted("a heap of {}", heap.size()));
    }
    return;
  }
  if (pairs > 0) diagram.underline({position.target - pairs, position.target + pairs}, "mirrored about X");
  if (winningGuess(position) && context.proves(3)) diagram.underline(unpaired(position), "no mirror image");
}

}  // namespace

Painter proof(const Context& context) { return context.painter(paintProof, writeProof); }

}  // namespace chipboard::guess
