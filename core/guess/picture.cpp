// The strip of numbers, with the ends of the range and the two heaps below it.
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "guess/game.hpp"

namespace chipboard::guess {
namespace {

constexpr double tabSide = 30;

// Longer than the range, so that R can be dragged outwards, and in steps, so that it seldom changes.
Grid grid(const AnyState& state) {
  const int64_t high = positionOf(state).range.last;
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

Box grip(const Camera& camera, size_t index, Cell cell) {
  if (index != piece::x) return tabAt(camera, index, camera.centerOf(cell));
  return camera.boxOf(cell).atLeast(2 * targetRadius(camera), 0);
}

void paintNumbers(Scene& scene, const Camera& camera, Interval numbers, Role role) {
  const Interval shown = intersection(numbers, camera.visible().columns);
  if (camera.cellSide() < smallestLetteredCell) {
    return scene.fill(camera.boxOf(Block{{1, 1}, numbers}).atLeast(3, 0), role);
  }
  for (int64_t number = shown.first; number <= shown.last; ++number) {
    paintTile(scene, camera, {1, number}, role);
  }
}

void paintGround(Scene& scene, const Stage& stage) {
  const Interval range = positionOf(stage.state).range;
  paintPlainBoard(scene, stage.camera);
  if (!stage.shows(mapIndex) || isOver(stage.state)) {
    paintNumbers(scene, stage.camera, range, Role::cellShaded);
    scene.name({"In the range", LegendItem::Sample::tile, Role::cellShaded});
  }
  if (!range.contains(stage.camera.visible().columns)) scene.name({"Outside"});
  scene.setOpacity(stage.strengthOf({1, 1}));
  for (const bool isAbove : {false, true}) {
    const HeapRow row = heapRow(stage, isAbove);
    scene.text({row.box.left - 10, row.box.center().y}, say("{} {} X", row.size, isAbove ? "above" : "below"),
               Role::ink, Font::strong, Align::right);
    row.paint(scene, {1, row.size}, Role::drawMark);
  }
}

void writeGround(Diagram& diagram, const Stage& stage) {
  const Interval range = positionOf(stage.state).range;
  diagram.fill([range](Cell cell) {
    return range.contains(cell.column) ? Symbol{"o", "in the range"} : Symbol{".", "out of the range"};
  });
  for (const int64_t end : {range.first, range.last}) diagram.keep({1, end});
  diagram.note(say("Heaps: {} below X, {} above.", heaps(positionOf(stage.state)).below,
                   heaps(positionOf(stage.state)).above));
}

void paintMap(Scene& scene, const Stage& stage) {
  const Camera& camera = stage.camera;
  const Position position = positionOf(stage.state);
  if (isOver(stage.state)) return;
  const std::optional<int64_t> winning = winningGuess(position);
  const Outcome ifWrong = winFor(opponent(position.toMove));
  const Interval shown = intersection(position.range, camera.visible().columns);
  paintNumbers(scene, camera, position.range, tintOf(ifWrong));
  for (int64_t guess = shown.first; guess <= shown.last && camera.cellSide() >= smallestLetteredCell;
       ++guess) {
    if (guess != winning) paintLetter(scene, camera.centerOf({1, guess}), camera.cellSide(), ifWrong);
  }
  if (winning && shown.contains(*winning)) {
    const Outcome won = winFor(position.toMove);
    const bool isWide = camera.cellSide() >= smallestLetteredCell;
    if (!isWide) paintNumbers(scene, camera, {*winning, *winning}, fillOf(won));
    scene.name(legendItem(won, isWide ? paintOutcome(scene, camera, {1, *winning}, won) : fillOf(won)));
  }
  if (!shown.empty()) scene.name(legendItem(ifWrong, tintOf(ifWrong)));
  scene.caption(say("Who wins if {} names that number.", position.toMove));
}

std::optional<Cell> hitMap(const Stage& stage, Point point) {
  const std::optional<int64_t> winning = winningGuess(positionOf(stage.state));
  const bool isHit = winning && hitsWidened(stage.camera, blockOf({1, *winning}), point);
  return isHit ? std::optional(Cell{1, *winning}) : std::nullopt;
}

void writeMap(Diagram& diagram, const Stage& stage) {
  if (isOver(stage.state)) return;
  const Position position = positionOf(stage.state);
  diagram.fill([position](Cell cell) {
    return position.range.contains(cell.column) ? std::optional(Symbol{"o", "a losing guess"}) : std::nullopt;
  });
  if (const auto winning = winningGuess(position)) diagram.put({1, *winning}, {"*", "the winning guess"});
}

void paintEnd(Scene& scene, const Stage& stage, size_t index) {
  const Point center = stage.placeOf(panel.pieces[index]);
  const Box tab = tabAt(stage.camera, index, center);
  const double x = center.x + (index == piece::l ? -0.5 : 0.5) * stage.camera.cellSize().x;
  scene.fill({x - 1.5, stage.camera.boardBox().top, x + 1.5, tab.top + 8}, Role::accent);
  scene.fill({std::min(x, tab.center().x), tab.top + 5, std::max(x, tab.center().x), tab.top + 8},
             Role::accent);
  scene.fill(tab, Role::accent, 8);
  scene.text(tab.center(), std::string(panel.pieces[index].name), Role::onAccent, Font::strong);
}

void paintMarkers(Scene& scene, const Stage& stage) {
  paintEnd(scene, stage, piece::l);
  paintEnd(scene, stage, piece::r);
  paintChip(scene, stage.placeOf(panel.pieces[piece::x]), targetRadius(stage.camera), {}, "X");
}

void writeMarkers(Diagram& diagram, const Stage& stage) {
  diagram.put({1, positionOf(stage.state).target}, {"X", "the number that loses"});
}

// The number that each of the last moves named, but for X.
void forEachGuess(const Stage& stage, const std::function<void(int64_t move, Cell, Player)>& visit) {
  constexpr int64_t mostNumbered = 60;
  for (int64_t move = std::max<int64_t>(1, stage.moves - mostNumbered + 1); move <= stage.moves; ++move) {
    const Position before = positionOf(stage.stateAfter(move - 1));
    const Interval left = positionOf(stage.stateAfter(move)).range;
    if (left != before.range) {
      visit(move, {1, left.first != before.range.first ? left.first - 1 : left.last + 1}, before.toMove);
    }
  }
}

void paintGame(Scene& scene, const Stage& stage) {
  const double radius = std::clamp(stage.camera.cellSide() * 0.3, 9.0, 16.0);
  forEachGuess(stage, [&](int64_t move, Cell cell, Player mover) {
    if (!stage.camera.shows(cell)) return;
    paintMoveNumber(scene, stage.camera.centerOf(cell), radius, move, mover);
    scene.name({say("{}'s guesses", mover), LegendItem::Sample::disc, markOf(mover)});
    if (move != stage.mistake) return;
    scene.ring(stage.camera.centerOf(cell), radius + 3.5, Role::danger, 2.5);
    scene.name({"Mistake", LegendItem::Sample::ring, Role::danger});
  });
  paintMarkers(scene, stage);
  if (!isOver(stage.state) || stage.progress < 1) return;
  const Player loser = opponent(positionOf(stage.state).toMove);
  const Point target = stage.placeOf(panel.pieces[piece::x]);
  scene.ring(target, targetRadius(stage.camera) + 2, markOf(loser), 4);
  paintTagWithin(scene, scene.clip(), {target.x, stage.camera.boardBox().top - 40},
                 say("{}. {} names X, and loses", stage.moves, loser), inkOf(loser), Font::strong);
}

void writeGame(Diagram& diagram, const Stage& stage) {
  forEachGuess(stage, [&](int64_t move, Cell named, Player /*mover*/) {
    diagram.fill([=](Cell cell) {
      return cell == named ? std::optional(Symbol{decimal(move), "what that move named"}) : std::nullopt;
    });
  });
  writeMarkers(diagram, stage);
}

}  // namespace

// The rows share the room below the tabs, and start at one edge, so that their lengths compare.
HeapRow heapRow(const Stage& stage, bool isAbove) {
  const auto [below, above] = heaps(positionOf(stage.state));
  const Box area = stage.camera.area();
  const double top = stage.camera.boardBox().bottom + tabSide + 14;
  const double height = std::clamp((area.bottom - top) / 2.3, 14.0, 64.0);
  const double labelWidth = textWidth(say("{} above X", std::max(below, above)), Font::strong) + 14;
  const auto most = static_cast<double>(std::max({below, above, int64_t{1}}));
  const double unit = std::min((area.width() - labelWidth - 8) / most, height);
  const double left = area.center().x + (labelWidth - unit * most) / 2;
  const double y = top + std::max(0.0, (area.bottom - top) / 2 - height) + (isAbove ? height : 0);
  return {{left, y, left + unit * most, y + height}, unit, isAbove ? above : below};
}

// Stones while they can be counted, and a bar beyond.
void HeapRow::paint(Scene& scene, Interval stones, Role role) const {
  const auto xAfter = [this](int64_t count) { return box.left + unit * static_cast<double>(count); };
  if (unit >= 8) {
    for (int64_t stone = stones.first; stone <= stones.last; ++stone) {
      scene.disc({xAfter(stone) - unit / 2, box.center().y}, unit * 0.4, role);
    }
  } else if (!stones.empty()) {
    const double half = std::min(box.height() * 0.35, 12.0);
    scene.fill(
        Box{xAfter(stones.first - 1), box.center().y - half, xAfter(stones.last), box.center().y + half}
            .atLeast(3, 0),
        role);
  }
}

constexpr Picture picture{grid, knobs, {paintGround, writeGround}, {paintMarkers, writeMarkers}, grip};
constexpr Picture playPicture{grid, nullptr, {paintGround, writeGround}, {paintGame, writeGame}, grip};

constexpr Painter guessesMap{paintMap, writeMap, hitMap};
constexpr std::array<Layer, 2> layers{mapLayer(&guessesMap, &guessesMap, &pairsMap),
                                      {"arcs", "Mirror arcs", 'k', Layer::Kind::proof, &proof, &proof}};

}  // namespace chipboard::guess
