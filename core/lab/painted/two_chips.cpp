// The game in which each player has a chip.
#include <cstdlib>

#include "draw/marks.hpp"
#include "draw/regions.hpp"
#include "lab/game.hpp"
#include "lab/painted/atlas.hpp"
#include "lab/painted/state.hpp"
#include "lab/painted/tiles.hpp"
#include "lab/picture.hpp"

namespace chipboard::lab {
namespace {

using TwoChipsContext = ContextWith<std::shared_ptr<const PaintedState>>;

// Every start on a board that is too large for an atlas.
void paintAlicesStarts(Scene& scene, const TwoChipsContext& context) {
  const Tiles& tiles = context.state->rules().tiles;
  paintGoals(scene, context.camera, [&tiles](Cell cell) { return tiles.at(cell); }, true);
  paintPieces(scene, context, *context.state, 1);
  scene.addCaption(formatted("Only Alice's start varies here. Up to {}×{} there is an atlas.",
                             Atlas::largestSide, Atlas::largestSide));
  if (context.showsPieces) paintPresentPair(scene, context.camera, context.state->position().a);
}

void writeAlicesStarts(Diagram& diagram, const TwoChipsContext& context) {
  writeGoals(diagram, [&tiles = context.state->rules().tiles](Cell cell) { return tiles.at(cell); });
  diagram.put(context.state->position().a, {"O", "this position"});
}

class TwoChips final : public PaintedState, public PairsChart {
 public:
  using PaintedState::PaintedState;

  std::span<const Piece> pieces() const override { return game.pieces; }
  std::optional<size_t> movingPiece() const override { return static_cast<size_t>(toMove()); }

  // Without an atlas, each cell of Every start is a start of Alice's.
  Position positionAt(ModeId mode, size_t selectedPiece, Cell cell) const override {
    if (showsAtlas(mode)) return atlas().positionAt(cell, toMove());
    Position moved = position();
    (mode == ModeId::map && selectedPiece == 1 ? moved.b : moved.a) = cell;
    return moved;
  }

  std::optional<AnyState> startAt(Cell cell) const override {
    const Position start = positionAt(ModeId::everyStart, 0, cell);
    return isStart(rules(), start) ? std::optional(withPosition(start)) : std::nullopt;
  }

  Cell cellOfStart() const override {
    return showsAtlas(ModeId::everyStart) ? atlas().cellOf(position().a, position().b) : position().a;
  }

  std::string describeStart() const override {
    return formatted("Alice {}, Bob {}", cellName(position().a), cellName(position().b));
  }

  std::string describeMove(const MoveId& move) const override {
    const Position next = positionAfter(move);
    return next.a == next.b ? formatted("lands on {} at {}", next.toMove, nameMove(move))
                            : PaintedState::describeMove(move);
  }

  std::string_view describeWin() const override {
    return position().a == position().b ? ": the chips have met" : PaintedState::describeWin();
  }

  Prompt prompt() const override { return {"Who wins from here?", "Drag a chip to another start."}; }
  MapStyle mapStyle() const override { return {data().look.numbers}; }

  chipboard::Grid grid(ModeId mode) const override {
    return showsAtlas(mode) ? atlas().grid(data().setup.origin) : PaintedState::grid(mode);
  }

  Picture picture(const PaintContext& context) const override {
    if (showsAtlas(context.mode)) return atlasPicture({context, data().setup});
    Picture picture = PaintedState::picture(context);
    if (context.mode == ModeId::everyStart) {
      picture.pieces =
          TwoChipsContext{context, shared<PaintedState>()}.painter(paintAlicesStarts, writeAlicesStarts);
    }
    return picture;
  }

  // Arrows show how each chip begins a move.
  void paintMoves(Scene& scene, const Camera& camera) const override {
    for (const Player player : {Player::alice, Player::bob}) {
      const Cell from = chipOf(rules(), position(), player);
      for (const Move move : rules().moves(player)) {
        const Cell to{from.row + move.down, from.column + move.right};
        const bool isOpen = rules().board.contains(to) && rules().tiles.at(to) != Tile::block &&
                            to != position().a && to != position().b;
        if (isOpen && std::max(std::abs(move.down), std::abs(move.right)) <= 3) {
          paintMoveArrow(scene, camera, from, to);
        }
      }
    }
  }

 private:
  std::vector<Control> rarerRules(const ControlMaker<PaintedData>& make) const override {
    std::vector<Control> all = PaintedState::rarerRules(make);
    all.push_back(make.choice({"meet", Control::Kind::menu, Control::Place::settings, "When chips meet", 'x'},
                              "The mover wins,Alice wins,Bob wins,They block each other",
                              [](auto& data) -> auto& { return data.setup.rules.meet; }));
    return all;
  }

  Atlas atlas() const { return {rules().board}; }
  bool showsAtlas(ModeId mode) const {
    return mode == ModeId::everyStart &&
           std::max(rules().board.rows, rules().board.columns) <= Atlas::largestSide;
  }
};

}  // namespace

AnyState twoChipsState(PaintedData data) { return TwoChips(std::move(data)); }

}  // namespace chipboard::lab
