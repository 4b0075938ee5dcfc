// The strip of numbers, with the ends of the range and the two heaps below it.
#include "draw/labels.hpp"
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "draw/rulers.hpp"
#include "guess/game.hpp"

namespace chipboard::guess {
namespace {

constexpr double tabSide = 30;

// Longer than the range, so that R can be dragged outwards, and in steps, so that it seldom changes.
Grid stripGrid(const Position& position) {
  const int64_t high = position.range.last;
  int64_t length = 12;
  while (length < high + 2 + high / 12) length += std::max<int64_t>(4, length / 4);
  return {.board = {1, std::min(length, maxNumber)}, .isStrip = true, .margins = {.bottom = 16}};
}

// The tabs of L and R point away from each other, so each can be picked up when both are on one cell.
Box tabAt(const Camera& camera, size_t index, Point cellCenter) {
  const double outwards = std::max(tabSide / 2 + 1, (camera.cellSize().x - tabSide) / 2);
  const double x = cellCenter.x + (index == piece::l ? -outwards : outwards);
  const Box tab = Box::around({x, camera.boardBox().bottom + 6 + tabSide / 2}, tabSide, tabSide);
  if (!camera.area().grown(1).contains(cellCenter)) return tab;
  const double shift =
      std::max(0.0, camera.area().left - tab.left) - std::max(0.0, tab.right - camera.area().right);
  return Box::around(tab.center() + Point{shift, 0}, tabSide, tabSide);
}

double targetRadius(const Camera& camera) { return std::max(chipRadius(camera), 12.0); }

Block cellsOfNumbers(Interval numbers) { return {{1, 1}, numbers}; }

void paintGround(Scene& scene, const Context& context) {
  const Interval range = context.state.position.range;
  paintPlainBoard(scene, context.camera);
  if (!context.shows(mapIndex) || context.state.isOver) {
    paintRun(scene, context.camera, cellsOfNumbers(range), Role::cellShaded);
    scene.addToLegend({"In the range", LegendItem::Sample::tile, Role::cellShaded});
  }
  for (const bool isAbove : {false, true}) {
    const HeapRow row = heapRow(context, isAbove);
    scene.text({row.box.left - 10, row.box.center().y},
               formatted("{} {} X", row.size, isAbove ? "above" : "below"), Role::ink, Font::strong,
               Align::right);
    row.paint(scene, {1, row.size}, Role::drawMark);
  }
}

void writeGround(Diagram& diagram, const Context& context) {
  const Interval range = context.state.position.range;
  diagram.fill([range](Cell cell) {
    return range.contains(cell.column) ? Symbol{"o", "in the range"} : Symbol{".", "out of the range"};
  });
  for (const int64_t end : {range.first, range.last}) diagram.keep({1, end});
  diagram.note(formatted("Heaps: {} below X, {} above.", heaps(context.state.position).below,
                         heaps(context.state.position).above));
}

// A single number has no room for a label, so this one stands above the ruler.
void labelWinningGuess(Scene& scene, const Context& context, Cell guess) {
  const Player mover = context.state.position.toMove;
  const Point foot{context.camera.centerOf(guess).x, context.camera.boardBox().top - columnRulerHeight - 3};
  if (context.proofSteps > 0 || foot.y - 34 < scene.bounds().top) {
    return scene.addToLegend(legendItem(winFor(mover)));
  }
  paintArrow(scene, foot - Point{0, 14}, foot, markOf(mover), 2);
  paintLabel(scene, scene.clip(), std::array{foot - Point{0, 25}}, {describe(winFor(mover)), inkOf(mover)});
}

// Each number has the colour of who wins if it is named.
void paintMap(Scene& scene, const Context& context) {
  const Camera& camera = context.camera;
  const Position position = context.state.position;
  if (context.state.isOver) return;
  const Outcome ifWrong = winFor(opponent(position.toMove));
  paintRun(scene, camera, cellsOfNumbers(position.range), fillOf(ifWrong));
  if (const std::optional<int64_t> winning = winningGuess(position)) {
    paintRun(scene, camera, blockOf({1, *winning}), fillOf(winFor(position.toMove)));
    scene.take(camera.boxOf(Cell{1, *winning}).atLeast(8, 0));
    if (camera.shows({1, *winning})) labelWinningGuess(scene, context, {1, *winning});
  }
  scene.addToLegend(legendItem(ifWrong));
}

std::optional<Cell> hitMap(const Context& context, Point point) {
  const std::optional<int64_t> winning = winningGuess(context.state.position);
  const bool isHit = winning && hitsWidened(context.camera, blockOf({1, *winning}), point);
  return isHit ? std::optional(Cell{1, *winning}) : std::nullopt;
}

void writeMap(Diagram& diagram, const Context& context) {
  if (context.state.isOver) return;
  const Position position = context.state.position;
  diagram.fill([position](Cell cell) {
    return position.range.contains(cell.column) ? std::optional(Symbol{"o", "a losing guess"}) : std::nullopt;
  });
  if (const auto winning = winningGuess(position)) diagram.put({1, *winning}, {"*", "the winning guess"});
}

Point placeOf(const Context& context, size_t marker) {
  return context.placeOf(marker, context.state.cellOf(marker));
}

void paintEnd(Scene& scene, const Context& context, size_t index) {
  const Point center = placeOf(context, index);
  const Box tab = tabAt(context.camera, index, center);
  const double x = center.x + (index == piece::l ? -0.5 : 0.5) * context.camera.cellSize().x;
  scene.fill({x - 1.5, context.camera.boardBox().top, x + 1.5, tab.top + 8}, Role::accent);
  scene.fill({std::min(x, tab.center().x), tab.top + 5, std::max(x, tab.center().x), tab.top + 8},
             Role::accent);
  scene.fill(tab, Role::accent, 8);
  scene.text(tab.center(), std::string(game.pieces[index].name), Role::onAccent, Font::strong);
}

void paintMarkers(Scene& scene, const Context& context) {
  paintEnd(scene, context, piece::l);
  paintEnd(scene, context, piece::r);
  paintChip(scene, placeOf(context, piece::x), targetRadius(context.camera), {}, "X");
}

void writeMarkers(Diagram& diagram, const Context& context) {
  diagram.put({1, context.state.position.target}, {"X", "the number that loses"});
}

// The number that each of the last moves named, but for X. The latest comes first.
void forEachGuess(const Context& context, const std::function<void(int64_t move, Cell, Player)>& visit) {
  constexpr int64_t mostNumbered = 60;
  for (int64_t move = context.movesMade; move > std::max<int64_t>(0, context.movesMade - mostNumbered);
       --move) {
    const Turn turn = context.turn(move);
    if (turn.move.front() != context.state.position.target) {
      visit(move, {1, turn.move.front()}, turn.before.match()->toMove());
    }
  }
}

void paintGame(Scene& scene, const Context& context) {
  const double radius = std::clamp(context.camera.cellSide() * 0.3, 9.0, 16.0);
  paintMarkers(scene, context);
  // Where guesses lie closer than their discs, the later one is shown. None covers X.
  std::vector<Box> placed{Box::around(placeOf(context, piece::x), 0, 0).grown(targetRadius(context.camera))};
  forEachGuess(context, [&](int64_t move, Cell cell, Player mover) {
    const Box box = moveNumberBox(context.camera.centerOf(cell), radius, move).grown(-1);
    const auto isInTheWay = [box](Box other) { return !overlap(box, other).empty(); };
    if (!context.camera.shows(cell) || std::ranges::any_of(placed, isInTheWay)) return;
    placed.push_back(box);
    paintMoveNumber(scene, context.camera.centerOf(cell), radius, move, mover);
    scene.addToLegend({formatted("{}'s guesses", mover), LegendItem::Sample::disc, markOf(mover)});
    if (move != context.blunder) return;
    scene.ring(context.camera.centerOf(cell), radius + 3.5, Role::danger, 2.5);
    scene.addToLegend({"Mistake", LegendItem::Sample::ring, Role::danger});
  });
  if (!context.state.isOver || context.progress < 1) return;
  const Player loser = opponent(context.state.position.toMove);
  const Point target = placeOf(context, piece::x);
  scene.ring(target, targetRadius(context.camera) + 2, markOf(loser), 4);
  paintTagWithin(scene, scene.clip(), {target.x, context.camera.boardBox().top - 40},
                 formatted("{}. {} names X, and loses", context.movesMade, loser), inkOf(loser),
                 Font::strong);
}

void writeGame(Diagram& diagram, const Context& context) {
  forEachGuess(context, [&](int64_t move, Cell named, Player /*mover*/) {
    diagram.fill([=](Cell cell) {
      return cell == named ? std::optional(Symbol{decimal(move), "what that move named"}) : std::nullopt;
    });
  });
  writeMarkers(diagram, context);
}

}  // namespace

// The rows share the room below the tabs, and start at one edge, so that their lengths compare.
HeapRow heapRow(const Context& context, bool isAbove) {
  const auto [below, above] = heaps(context.state.position);
  const Box area = context.camera.area();
  const double top = context.camera.boardBox().bottom + tabSide + 14;
  const double height = std::clamp((area.bottom - top) / 2.3, 14.0, 64.0);
  const double labelWidth = textWidth(formatted("{} above X", std::max(below, above)), Font::strong) + 14;
  const auto most = static_cast<double>(std::max({below, above, int64_t{1}}));
  const double stoneWidth = std::min((area.width() - labelWidth - 8) / most, height);
  const double left = area.center().x + (labelWidth - stoneWidth * most) / 2;
  const double y = top + std::max(0.0, (area.bottom - top) / 2 - height) + (isAbove ? height : 0);
  return {{left, y, left + stoneWidth * most, y + height}, stoneWidth, isAbove ? above : below};
}

// Stones while they can be counted, and a bar beyond.
void HeapRow::paint(Scene& scene, Interval stones, Role role) const {
  const auto xAfter = [this](int64_t count) { return box.left + stoneWidth * static_cast<double>(count); };
  if (stoneWidth >= 8) {
    for (int64_t stone = stones.first; stone <= stones.last; ++stone) {
      scene.disc({xAfter(stone) - stoneWidth / 2, box.center().y}, stoneWidth * 0.4, role);
    }
  } else if (!stones.empty()) {
    const double half = std::min(box.height() * 0.35, 12.0);
    scene.fill(
        Box{xAfter(stones.first - 1), box.center().y - half, xAfter(stones.last), box.center().y + half}
            .atLeast(3, 0),
        role);
  }
}

Grid State::grid(ModeId mode) const {
  return mode == ModeId::everyStart ? pairsGrid(*this) : stripGrid(position);
}

Picture State::picture(const PaintContext& context) const {
  const Context own{context, *this};
  if (context.mode == ModeId::everyStart) return pairsPicture(own);
  if (!context.showsPieces) return {own.painter(paintGround), {.paint = [](Scene& /*scene*/) {}}};
  return {own.painter(paintGround, writeGround), context.mode == ModeId::play
                                                     ? own.painter(paintGame, writeGame)
                                                     : own.painter(paintMarkers, writeMarkers)};
}

std::optional<Box> State::gripOf(size_t piece, const Camera& camera) const {
  if (piece != piece::x) return tabAt(camera, piece, camera.centerOf(cellOf(piece)));
  return camera.boxOf(cellOf(piece)).atLeast(2 * targetRadius(camera), 0);
}

Painter Answers::layer(size_t index, const PaintContext& context) const {
  const Context own{context, state};
  if (index != mapIndex) return proof(own);
  return context.mode == ModeId::everyStart ? pairsMap(own) : own.painter(paintMap, writeMap, hitMap);
}

}  // namespace chipboard::guess
