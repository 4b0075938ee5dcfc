// Every pair of heaps: the heap below X downwards, and the one above it across.
#include "draw/legend.hpp"
#include "draw/regions.hpp"
#include "guess/game.hpp"

namespace chipboard::guess {
namespace {

// The chosen size, or else one that holds the position's own pair.
int64_t largestHeap(const State& state) {
  const auto [below, above] = heaps(state.position);
  const int64_t chosen = state.chosenHeap;
  return chosen > 0 ? chosen : std::max({below, above, int64_t{8}});
}

WinningSpan diagonal(Interval rows, Stripe /*stripe*/) { return {Outcome::bob, rows}; }

void paintPairs(Scene& scene, const Context& context) { paintPlainBoard(scene, context.camera); }

void paintStart(Scene& scene, const Context& context) {
  const Cell start = context.state.cellOfStart();
  if (context.showsPieces && context.camera.grid().board.contains(start)) {
    paintPresentPair(scene, context.camera, start);
  }
}

void writeStart(Diagram& diagram, const Context& context) {
  if (context.camera.grid().board.contains(context.state.cellOfStart())) {
    diagram.put(context.state.cellOfStart(), {"O", "this position"});
  }
}

void paintWinners(Scene& scene, const Context& context) {
  paintRegions(scene, context.camera, diagonal, Outcome::alice);
}

void writeWinners(Diagram& diagram, const Context& /*context*/) {
  diagram.fill([](Cell cell) { return symbolOf(cell.row == cell.column ? Outcome::bob : Outcome::alice); });
}

std::optional<Cell> hitWinners(const Context& context, Point point) {
  return hitRegions(context.camera, diagonal, point);
}

}  // namespace

Grid pairsGrid(const State& state) {
  return {.board = {largestHeap(state) + 1, largestHeap(state) + 1},
          .firstNumbers = {0, 0},
          .rowName = {"The heap below X"},
          .columnName = {"The heap above X"}};
}

std::vector<Control> pairsControls(const State& state) {
  const auto withHeap = [](State copy, int64_t size) {
    copy.chosenHeap = size;
    return copy;
  };
  return {ControlMaker(state).number("heaps", "Heaps up to", 'd', largestHeap(state), {1, maxNumber - 1},
                                     withHeap)};
}

// Keeps X where the heaps allow. Two heaps can be too large for one range.
std::optional<AnyState> State::startAt(Cell cell) const {
  const Interval targets{cell.row, maxNumber - cell.column + 1};
  if (targets.empty()) return std::nullopt;
  const int64_t target = targets.nearest(position.target);
  return State(Setup{{{target - cell.row + 1, target + cell.column - 1}, target}});
}

Cell State::cellOfStart() const { return {heaps(position).below + 1, heaps(position).above + 1}; }

std::string State::describeStart() const {
  return formatted("Heaps of {} and {}", heaps(position).below, heaps(position).above);
}

Picture pairsPicture(const Context& context) {
  return {context.painter(paintPairs), context.painter(paintStart, writeStart)};
}

Painter pairsMap(const Context& context) { return context.painter(paintWinners, writeWinners, hitWinners); }

StartCounts Answers::countStarts() const {
  const Wide sizes = largestHeap(state) + 1;
  return {sizes * sizes - sizes, sizes};
}

std::vector<ReasonStep> Answers::describePattern() const {
  return {{"The pattern",
           "This is Nim. The player to move loses on the diagonal, where the heaps are equal. A guess moves "
           "up or "
           "left, so from any other pair one guess reaches it."}};
}

}  // namespace chipboard::guess
