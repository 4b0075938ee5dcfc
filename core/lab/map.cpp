// The layers that give answers: who wins from each start, and after each move.
#include "draw/legend.hpp"
#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "game/game.hpp"
#include "lab/state.hpp"

namespace chipboard::lab {
namespace {

using Solved = ContextWith<Answers>;

// The map's cells, as far as the round on show has labelled them.
class StartsMap {
 public:
  explicit StartsMap(const Solved& context)
      : context_(context), state_(context.state.state), round_(context.round) {
    if (round_ >= context.state.finalRound()) round_.reset();
  }

  std::optional<Value> at(Cell cell) const {
    const Position position = positionAt(state_, context_.mode, context_.selectedPiece, cell);
    if (!isStart(state_.rules(), position)) return std::nullopt;
    const Value value = context_.state.solution().at(position);
    if (round_ && value.moves.value_or(*round_ + 1) > *round_) return std::nullopt;
    return value;
  }

  // With one piece most starts are wins for the mover. They are pale, so that the pattern of the others
  // shows.
  Role roleOf(const Value& value) const {
    if (value.outcome == Outcome::draw) {
      return value.ending == Ending::endless ? Role::cellShaded : Role::cell;
    }
    if (state_.rules().hasTwoChips || value.outcome != winFor(state_.toMove())) return fillOf(value.outcome);
    return value.outcome == Outcome::alice ? Role::aliceTint : Role::bobTint;
  }

  // While the user watches, the cells have the round in which they were labelled.
  std::optional<int64_t> numberAt(Cell cell) const {
    const std::optional<Value> value = at(cell);
    if (!value) return std::nullopt;
    if (context_.round || state_.look.numbers == Numbers::moves) return value->moves;
    return context_.state.solution().grundy(cell);
  }

  bool hasNumbers() const {
    if (context_.mode != ModeId::map) return false;
    return context_.round || state_.look.numbers == Numbers::moves ||
           (state_.look.numbers == Numbers::grundy && context_.state.solution().hasGrundyNumbers());
  }

  std::string caption() const {
    if (context_.mode != ModeId::map) return {};
    if (context_.round) {
      return round_ ? say("Won within {}.", counted(*round_, "move")) : "Solved.";
    }
    if (state_.look.numbers == Numbers::moves) return "Numbers: the moves until the end.";
    if (state_.look.numbers == Numbers::none) return {};
    if (hasNumbers()) {
      return state_.rules().stuck == Stuck::loses ? "Grundy numbers."
                                                  : "Grundy numbers, as if a player with no move lost.";
    }
    return state_.rules().isImpartial() ? "No Grundy numbers: play can come back to a cell."
                                        : "Grundy numbers need one piece, and the same moves for both.";
  }

 private:
  const Solved& context_;
  const State& state_;
  std::optional<int64_t> round_;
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
  const Answers& answers = context.state;
  const State& state = answers.state;
  std::vector<Cell> wins = state.targets();
  std::erase_if(wins, [&](Cell move) {
    const Value value = answers.valueAfter(move);
    return move == state.position().a || !value.moves || value.outcome != winFor(state.toMove());
  });
  std::ranges::stable_sort(wins, {}, [&](Cell move) { return answers.valueAfter(move).moves; });
  wins.resize(std::min(wins.size(), most));
  for (const Cell move : wins) {
    const Point from = context.camera.centerOf(state.position().a);
    const Point to = context.camera.centerOf(move);
    paintArrow(scene, from, between(to, from, context.camera.cellSide() * 0.15 / length(to - from)),
               Role::ink, 2);
    scene.addToLegend({"A winning move", LegendItem::Sample::arrow, Role::ink});
  }
}

void paintStarts(Scene& scene, const Solved& context) {
  const StartsMap map(context);
  const Rules& rules = context.state.state.rules();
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
  } else if (context.mode == ModeId::map && !rules.hasTwoChips && rules.wrap == Wrap::off &&
             !context.state.state.look.isLabelling) {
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
std::vector<Cell> judgedMoves(const Solved& context) {
  const bool areShown = context.proves(1) || (context.offersMoves && context.shows(mapIndex));
  return areShown ? context.state.state.targets() : std::vector<Cell>();
}

void paintMoveResults(Scene& scene, const Solved& context) {
  for (const Cell move : judgedMoves(context)) {
    const Outcome outcome = context.state.valueAfter(move).outcome;
    paintTile(scene, context.camera, move, fillOf(outcome));
    if (context.camera.shows(move)) scene.addToLegend(legendItem(outcome));
  }
}

void writeMoveResults(Diagram& diagram, const Solved& context) {
  for (const Cell move : judgedMoves(context)) {
    const Outcome outcome = context.state.valueAfter(move).outcome;
    diagram.put(move, {outcome == Outcome::draw ? "d" : symbolOf(outcome).text,
                       say("a move there: {}", describe(outcome))});
  }
}

}  // namespace

Painter Answers::layer(size_t index, const PaintContext& context) const {
  const Solved own{context, *this};
  if (index != mapIndex || context.mode == ModeId::play) {
    return own.painter(paintMoveResults, writeMoveResults);
  }
  return own.painter(paintStarts, writeStarts);
}

}  // namespace chipboard::lab
