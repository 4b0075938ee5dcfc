// The map: who wins from each start of the selected chip, and in Play after each move.
#include "chips/game.hpp"
#include "draw/legend.hpp"
#include "draw/regions.hpp"

namespace chipboard::chips {
namespace {

WinningSpan spanOf(const Context& context, Interval rows, Stripe stripe) {
  const Position& position = context.state.position;
  const Player varied = playerOf(context.selectedPiece);
  const Gaps kept = context.state.keptGaps;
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

std::string caption(const Context& context) {
  constexpr std::array<std::string_view, 3> kept{"", " (odd gaps only)", " (even gaps only)"};
  return formatted("Who wins if {} starts there{}.", playerOf(context.selectedPiece),
                   kept[static_cast<size_t>(context.state.keptGaps)]);
}

void forEachMove(const Context& context, const std::function<void(Cell, Outcome)>& visit) {
  if (!context.offersMoves) return;
  for (const Cell move : cellsOf(context.state.legalMovesBlock())) {
    visit(move,
          Answers(context.state.withPosition(afterMove(context.state.position, move.column))).outcome());
  }
}

void paintMap(Scene& scene, const Context& context) {
  paintRegions(scene, context.camera, std::bind_front(spanOf, context));
  if (const Gaps kept = context.state.keptGaps; kept != Gaps::all) {
    scene.addCaption(kept == Gaps::odd ? "Odd gaps only." : "Even gaps only.");
  }
  const bool hasStripes = context.camera.cellSize().y < thinnestRow && context.state.keptGaps == Gaps::all;
  if (hasStripes) scene.addCaption("Stripes: odd and even gaps.");
}

std::optional<Cell> hitMap(const Context& context, Point point) {
  return hitRegions(context.camera, std::bind_front(spanOf, context), point);
}

void writeMap(Diagram& diagram, const Context& context) {
  diagram.fill([&context](Cell cell) {
    const WinningSpan span = spanOf(context, {cell.row, cell.row}, Stripe::none);
    return span.isLeftOut ? Symbol{" "}
                          : symbolOf(span.columns.contains(cell.column) ? span.outcome : Outcome::draw);
  });
  diagram.note(caption(context));
}

void paintMoveOutcomes(Scene& scene, const Context& context) {
  forEachMove(context, [&](Cell cell, Outcome result) {
    paintTile(scene, context.camera, cell, fillOf(result));
    if (context.camera.shows(cell)) scene.addToLegend(legendItem(result));
  });
}

void writeMoveOutcomes(Diagram& diagram, const Context& context) {
  forEachMove(context, [&](Cell cell, Outcome result) {
    diagram.put(cell, {result == Outcome::draw ? "d" : symbolOf(result).text,
                       formatted("a move there: {}", describe(result))});
  });
}

}  // namespace

Painter startsMap(const Context& context) { return context.painter(paintMap, writeMap, hitMap); }
Painter movesMap(const Context& context) { return context.painter(paintMoveOutcomes, writeMoveOutcomes); }

}  // namespace chipboard::chips
