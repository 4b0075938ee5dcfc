// The map: who wins from each start of the selected chip, and in Play after each move.
#include "chips/game.hpp"
#include "draw/legend.hpp"
#include "draw/regions.hpp"

namespace chipboard::chips {
namespace {

Span spanOf(const Stage& stage, Interval rows, Stripe stripe) {
  const Position& position = positionOf(stage.state);
  const Player varied = playerOf(stage.picked);
  const Gaps kept = stage.state.as<State>().keptGaps;
  // Of two gaps with the same parity, the larger one's wins include the smaller one's.
  int64_t row = varied == Player::alice ? rows.first : rows.last;
  const bool isOdd = (row - position.chip(opponent(varied)).row) % 2 != 0;
  const bool wantsOdd = kept == Gaps::all ? stripe == Stripe::odd : kept == Gaps::odd;
  if (isOdd != wantsOdd) {
    if (stripe != Stripe::none) {
      row += forward(varied);
    } else if (kept != Gaps::all) {
      return {.columns = {}, .isLeftOut = true};
    }
  }
  const RowWins wins = winsInRow(position, varied, row);
  return {winFor(wins.winner), wins.columns};
}

std::string caption(const Stage& stage) {
  constexpr std::array<std::string_view, 3> kept{"", " (odd gaps only)", " (even gaps only)"};
  return say("Who wins if {} starts there{}.", playerOf(stage.picked),
             kept[static_cast<size_t>(stage.state.as<State>().keptGaps)]);
}

void forEachMove(const Stage& stage, const std::function<void(Cell, Outcome)>& visit) {
  const Interval legal = stage.offersMoves ? match.legalMoves(stage.state) : Interval();
  for (Move move = legal.first; move <= legal.last; ++move) {
    visit(match.cellOf(stage.state, move), value(match.after(stage.state, move)));
  }
}

void paintMap(Scene& scene, const Stage& stage) {
  paintRegions(scene, stage.camera, std::bind_front(spanOf, stage));
  scene.caption(caption(stage));
  const bool hasStripes =
      stage.camera.cellSize().y < thinnestRow && stage.state.as<State>().keptGaps == Gaps::all;
  if (hasStripes) scene.caption("Stripes: odd and even gaps.");
}

std::optional<Cell> hitMap(const Stage& stage, Point point) {
  return hitRegions(stage.camera, std::bind_front(spanOf, stage), point);
}

void writeMap(Diagram& diagram, const Stage& stage) {
  diagram.fill([&stage](Cell cell) {
    const Span span = spanOf(stage, {cell.row, cell.row}, Stripe::none);
    return span.isLeftOut ? Symbol{" "}
                          : symbolOf(span.columns.contains(cell.column) ? span.outcome : Outcome::draw);
  });
  diagram.note(caption(stage));
}

void paintMoveValues(Scene& scene, const Stage& stage) {
  forEachMove(stage, [&](Cell cell, Outcome result) {
    const Role fill = paintOutcome(scene, stage.camera, cell, result);
    if (stage.camera.shows(cell)) scene.name(legendItem(result, fill));
  });
}

void writeMoveValues(Diagram& diagram, const Stage& stage) {
  forEachMove(stage, [&](Cell cell, Outcome result) {
    diagram.put(cell, {result == Outcome::draw ? "d" : symbolOf(result).text,
                       say("a move there: {}", describe(result))});
  });
}

}  // namespace

constexpr Painter startsMap{paintMap, writeMap, hitMap};
constexpr Painter movesMap{paintMoveValues, writeMoveValues};

}  // namespace chipboard::chips
