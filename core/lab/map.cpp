// The layers that give answers: who wins from each start, and after each move.
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "game/game.hpp"
#include "lab/answers.hpp"
#include "lab/picture.hpp"

namespace chipboard::lab {
namespace {

using Solved = ContextWith<std::shared_ptr<const Answers>>;

// The map's cells, as far as the round on show has labelled them.
class StartsMap {
 public:
  explicit StartsMap(const Solved& context)
      : context_(context),
        answers_(*context.state),
        style_(answers_.state().mapStyle()),
        round_(context.round) {
    if (round_ && *round_ >= answers_.finalRound()) round_.reset();
  }

  std::optional<Value> at(Cell cell) const {
    const std::optional<Value> value = answers_.valueAt(context_.mode, context_.selectedPiece, cell);
    if (value && round_ && value->moves.value_or(*round_ + 1) > *round_) return std::nullopt;
    return value;
  }

  Role roleOf(const Value& value) const {
    if (value.outcome == Outcome::draw) {
      return value.ending == Ending::endless ? Role::cellShaded : Role::cell;
    }
    if (!style_.fadesWins || value.outcome != winFor(answers_.state().toMove())) return fillOf(value.outcome);
    return value.outcome == Outcome::alice ? Role::aliceTint : Role::bobTint;
  }

  // While the user watches, the cells have the round in which they were labelled.
  std::optional<int64_t> numberAt(Cell cell) const {
    const std::optional<Value> value = at(cell);
    if (!value) return std::nullopt;
    return context_.round || style_.numbers == Numbers::moves ? value->moves : answers_.grundyAt(cell);
  }

  bool hasNumbers() const {
    if (context_.mode != ModeId::map) return false;
    return context_.round || style_.numbers == Numbers::moves ||
           (style_.numbers == Numbers::grundy && answers_.whyNoGrundyNumbers().empty());
  }

  std::string caption() const {
    if (context_.mode != ModeId::map) return {};
    if (context_.round) return round_ ? formatted("Won within {}.", counted(*round_, "move")) : "Solved.";
    if (style_.numbers == Numbers::moves) return "Numbers: the moves until the end.";
    if (style_.numbers == Numbers::none) return {};
    if (!hasNumbers()) return std::string(answers_.whyNoGrundyNumbers());
    return answers_.state().stuck() == Stuck::loses ? "Grundy numbers."
                                                    : "Grundy numbers, as if a player with no move lost.";
  }

 private:
  const Solved& context_;
  const Answers& answers_;
  MapStyle style_;
  std::optional<int64_t> round_;  // unless all is labelled by then
};

LegendItem legendItemOf(Role role) {
  if (role == Role::cell) return {"Draw: no move left", LegendItem::Sample::tile, role};
  if (role == Role::cellShaded) return {"Draw: endless play", LegendItem::Sample::tile, role};
  const bool isAlices = role == Role::alice || role == Role::aliceTint;
  return {describe(isAlices ? Outcome::alice : Outcome::bob), LegendItem::Sample::tile, role};
}

// It gives false if some number does not fit its cell.
bool paintNumbers(Scene& scene, const Camera& camera, const StartsMap& map) {
  if (camera.cellSide() < smallestNumberedCell) return false;
  bool allFit = true;
  const Font font = camera.cellSide() >= 36 ? Font::body : Font::small;
  for (const Cell cell : cellsOf(camera.visible())) {
    const std::optional<int64_t> number = map.numberAt(cell);
    const std::optional<Value> value = map.at(cell);
    if (!number || !value) continue;
    const std::string text = decimal(*number);
    if (textWidth(text, font) > camera.cellSize().x + 1) {
      allFit = false;
      continue;
    }
    const bool isStrong = value->outcome != Outcome::draw && map.roleOf(*value) == fillOf(value->outcome);
    scene.text(camera.centerOf(cell), text, isStrong ? textOn(value->outcome) : Role::ink, font);
  }
  return allFit;
}

// The quickest few, from the piece to the cell.
void paintWinningMoves(Scene& scene, const Solved& context) {
  constexpr size_t most = 3;
  const Answers& answers = *context.state;
  const State& state = answers.state();
  size_t painted = 0;
  for (const MoveId& move : answers.rankedMoves()) {
    if (painted == most || merit(answers.valueAfter(move), state.toMove()) <= 0) break;
    const std::optional<Cell> target = state.targetOf(move);
    if (!target || state.isPass(move)) continue;
    ++painted;
    const Point from = context.camera.centerOf(state.cellOf(state.movingPiece().value_or(0)));
    const Point to = context.camera.centerOf(*target);
    paintArrow(scene, from, between(to, from, context.camera.cellSide() * 0.15 / length(to - from)),
               Role::ink, 2);
    scene.addToLegend({"A winning move", LegendItem::Sample::arrow, Role::ink});
  }
}

void paintStarts(Scene& scene, const Solved& context) {
  const StartsMap map(context);
  std::vector<Role> used;
  const auto roleOf = [&](Cell cell) {
    return map.at(cell).transform([&](const Value& value) { return map.roleOf(value); });
  };
  paintCells(scene, context.camera, roleOf, [&](Block /*run*/, Role role) {
    if (std::ranges::find(used, role) == used.end()) used.push_back(role);
  });
  for (const Role role :
       {Role::alice, Role::aliceTint, Role::bob, Role::bobTint, Role::cell, Role::cellShaded}) {
    if (std::ranges::find(used, role) != used.end()) scene.addToLegend(legendItemOf(role));
  }
  if (const std::string caption = map.caption(); !caption.empty()) scene.addCaption(caption);
  if (map.hasNumbers()) {
    if (!paintNumbers(scene, context.camera, map) && !context.round) {
      scene.addCaption("Zoom in to read them.");
    }
  } else if (context.mode == ModeId::map && context.state->state().mapStyle().showsWinningMoves) {
    paintWinningMoves(scene, context);
  }
}

void writeStarts(Diagram& diagram, const Solved& context) {
  diagram.fill([map = StartsMap(context)](Cell cell) -> std::optional<Symbol> {
    if (const auto number = map.hasNumbers() ? map.numberAt(cell) : std::nullopt) {
      return Symbol{decimal(*number)};
    }
    return map.at(cell).transform([](const Value& value) { return symbolOf(value.outcome); });
  });
  if (const std::string caption = StartsMap(context).caption(); !caption.empty()) diagram.note(caption);
}

// In Play they are the map, and in Why the proof.
void forEachMoveResult(const Solved& context, const std::function<void(Cell, Outcome)>& visit) {
  if (!context.proves(1) && !(context.offersMoves && context.shows(mapIndex))) return;
  const State& state = context.state->state();
  for (const MoveId& move : state.legalMoves()) {
    if (const std::optional<Cell> target = state.targetOf(move))
      visit(*target, context.state->valueAfter(move).outcome);
  }
}

void paintMoveResults(Scene& scene, const Solved& context) {
  forEachMoveResult(context, [&](Cell target, Outcome outcome) {
    paintTile(scene, context.camera, target, fillOf(outcome));
    if (context.camera.shows(target)) scene.addToLegend(legendItem(outcome));
  });
}

void writeMoveResults(Diagram& diagram, const Solved& context) {
  forEachMoveResult(context, [&](Cell target, Outcome outcome) {
    diagram.put(target, {outcome == Outcome::draw ? "d" : symbolOf(outcome).text,
                         formatted("a move there: {}", describe(outcome))});
  });
}

}  // namespace

Painter Answers::layer(size_t index, const PaintContext& context) const {
  const Solved own{context, shared_from_this()};
  if (index != mapIndex || context.mode == ModeId::play) {
    return own.painter(paintMoveResults, writeMoveResults);
  }
  return own.painter(paintStarts, writeStarts);
}

}  // namespace chipboard::lab
