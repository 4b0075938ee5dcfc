// The game in which each player has a chip. A move is the row and the column of the cell that it leads to.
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

Cell cellReachedBy(const MoveId& move) { return {move[0], move[1]}; }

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

  std::optional<Fault> fault() const override {
    if (!data().setup.format.hasList()) return PaintedState::fault();
    return Fault{.message = "two chips make no sum, so a case cannot be a list (the key case)"};
  }

  std::span<const Piece> pieces() const override { return game.pieces; }
  std::optional<size_t> movingPiece() const override { return static_cast<size_t>(toMove()); }

  size_t pieceMovedBy(const MoveId& /*move*/) const override { return static_cast<size_t>(toMove()); }
  Cell cellOf(size_t piece) const override { return piece == 0 ? position().a : position().b; }
  AnyState withPieceOn(size_t piece, Cell cell) const override {
    return withParts({spotAt(ModeId::map, piece, cell)});
  }

  // Without an atlas, each cell of Every start is a start of Alice's.
  Spot spotAt(ModeId mode, size_t selectedPiece, Cell cell) const override {
    if (showsAtlas(mode)) return spotOf(atlas().positionAt(cell, toMove()));
    Position moved = position();
    (mode == ModeId::map && selectedPiece == 1 ? moved.b : moved.a) = cell;
    return spotOf(moved);
  }

  std::optional<AnyState> startAt(Cell cell) const override {
    const Spot start = spotAt(ModeId::everyStart, 0, cell);
    return isStart(rules(), positionOf(start, toMove())) ? std::optional(withParts({start})) : std::nullopt;
  }

  Cell cellOfStart() const override {
    return showsAtlas(ModeId::everyStart) ? atlas().cellOf(position().a, position().b) : position().a;
  }

  std::string describeStart() const override { return nameSpot(spotOf(position())); }

  std::string nameSpot(const Spot& spot) const override {
    return formatted("Alice {}, Bob {}", cellName({spot[0], spot[1]}), cellName({spot[2], spot[3]}));
  }

  Parts partsAfter(const MoveId& move) const override { return {spotOf(positionAfter(move))}; }
  bool isPass(const MoveId& move) const override {
    return cellReachedBy(move) == chipOf(rules(), position(), toMove());
  }
  bool winsAtOnce(const MoveId& move) const override {
    return winnerAt(rules(), positionAfter(move)).has_value();
  }

  AnyState after(const MoveId& move) const override {
    PaintedData next = data();
    next.setup.start = positionAfter(move);
    return next;
  }

  std::vector<Arrow> arrowsOf(const State& before, const MoveId& move) const override {
    return {{move, before.cellOf(before.pieceMovedBy(move)), cellReachedBy(move)}};
  }

  std::string nameMove(const MoveId& move) const override {
    return isPass(move) ? "Pass" : cellName(cellReachedBy(move));
  }

  std::string describeMove(const MoveId& move) const override {
    const Position next = positionAfter(move);
    if (isPass(move)) return "passes";
    if (next.a == next.b) return formatted("lands on {} at {}", next.toMove, nameMove(move));
    return formatted("{} {}", winsAtOnce(move) ? "reaches the goal at" : "moves to", nameMove(move));
  }

  std::string_view describeWin() const override {
    if (position().a == position().b) return ": the chips have met";
    return winnerAt(rules(), position()) ? ", on the goal" : "";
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
  void paintMoves(Scene& scene, const PaintContext& context) const override {
    for (const Player player : {Player::alice, Player::bob}) {
      const Cell from = chipOf(rules(), position(), player);
      for (const Move move : rules().moves(player)) {
        const Cell to{from.row + move.down, from.column + move.right};
        const bool isOpen = rules().board.contains(to) && rules().tiles.at(to) != Tile::block &&
                            to != position().a && to != position().b;
        if (isOpen && std::max(std::abs(move.down), std::abs(move.right)) <= 3) {
          paintMoveArrow(scene, context.camera, from, to);
        }
      }
    }
  }

 private:
  Position positionAfter(const MoveId& move) const {
    return afterMove(rules(), position(), cellReachedBy(move));
  }

  std::vector<MoveId> listMoves() const override {
    return mapped<MoveId>(lab::legalMoves(rules(), position()),
                          [](Cell cell) { return MoveId{cell.row, cell.column}; });
  }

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
