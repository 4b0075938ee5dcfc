// Every pair of heaps: the heap below X downwards, and the one above it across.
#include "draw/legend.hpp"
#include "draw/regions.hpp"
#include "guess/game.hpp"

namespace chipboard::guess {
namespace {

constexpr std::string_view axes = "Down: the heap below X. Across: the heap above it.";

// The chosen size, or else one that holds the position's own pair.
int64_t largestHeap(const AnyState& state) {
  const auto [below, above] = heaps(positionOf(state));
  const int64_t chosen = state.as<State>().chosenHeap;
  return chosen > 0 ? chosen : std::max({below, above, int64_t{8}});
}

Grid pairsGrid(const AnyState& state) {
  return {.board = {largestHeap(state) + 1, largestHeap(state) + 1}, .firstNumber = 0};
}

std::vector<Knob> pairsKnobs(const AnyState& state) {
  const auto choose = [](State& copy, int64_t size) { copy.chosenHeap = size; };
  return {{"Heaps up to", 'd', largestHeap(state), turning<State>(state, choose), {1, maxNumber - 1}}};
}

// Keeps X where the heaps allow. Two heaps can be too large for one range.
std::optional<AnyState> startAt(const AnyState& state, Cell cell) {
  const Interval targets{cell.row, maxNumber - cell.column + 1};
  if (targets.empty()) return std::nullopt;
  const int64_t target = targets.nearest(positionOf(state).target);
  return AnyState(State{{{target - cell.row + 1, target + cell.column - 1}, target}});
}

Cell cellOfStart(const AnyState& state) {
  return {heaps(positionOf(state)).below + 1, heaps(positionOf(state)).above + 1};
}

Span diagonal(Interval rows, Stripe /*stripe*/) { return {Outcome::bob, rows}; }

void paintPairs(Scene& scene, const Stage& stage) {
  paintPlainBoard(scene, stage.camera);
  scene.caption(std::string(axes));
}

void paintStart(Scene& scene, const Stage& stage) {
  const Cell start = cellOfStart(stage.state);
  if (stage.camera.grid().board.contains(start)) paintPresentPair(scene, stage.camera, start);
}

void writeStart(Diagram& diagram, const Stage& stage) {
  diagram.note(std::string(axes));
  if (stage.camera.grid().board.contains(cellOfStart(stage.state))) {
    diagram.put(cellOfStart(stage.state), {"O", "this position"});
  }
}

}  // namespace

constexpr Painter pairsMap{
    [](Scene& scene, const Stage& stage) { paintRegions(scene, stage.camera, diagonal, Outcome::alice); },
    [](Diagram& diagram, const Stage& /*stage*/) {
      diagram.fill(
          [](Cell cell) { return symbolOf(cell.row == cell.column ? Outcome::bob : Outcome::alice); });
    },
    [](const Stage& stage, Point point) { return hitRegions(stage.camera, diagonal, point); }};

Steps summarizePairs(const AnyState& state) {
  const Wide sizes = largestHeap(state) + 1;
  const auto share = [&](Wide part) {
    return say("{} ({})", decimal(part), percentage(part, sizes * sizes));
  };
  return {{{"Every start", say("Two heaps of 0 to {} make {} pairs. This is Nim.", largestHeap(state),
                               decimal(sizes * sizes))},
           {"Who wins them",
            say("With Alice to move: Alice {}, Bob {}.", share(sizes * sizes - sizes), share(sizes))},
           {"The pattern",
            "The diagonal of equal heaps loses. A guess moves up or left, so from any other pair one guess "
            "reaches it."}}};
}

constexpr Atlas atlas{
    .picture = {pairsGrid, pairsKnobs, {paintPairs}, {paintStart, writeStart}},
    .startAt = startAt,
    .cellOfStart = cellOfStart,
    .describe =
        [](const AnyState& state) {
          return say("Heaps of {} and {}", heaps(positionOf(state)).below, heaps(positionOf(state)).above);
        },
};

}  // namespace chipboard::guess
