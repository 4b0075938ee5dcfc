// The game in which both players move one painted piece, or any one of several.
#include "lab/controls.hpp"
#include "lab/painted/state.hpp"
#include "lab/picture.hpp"
#include "lab/piece_state.hpp"
#include "lab/sentence.hpp"
#include "text/number.hpp"

namespace chipboard::lab {
namespace {

class OnePiece final : public PaintedState, public PieceState {
 public:
  using PaintedState::PaintedState;

  std::optional<Fault> fault() const override {
    return PaintedState::fault().or_else([this] { return faultOfSum(); });
  }
  Spot spotAt(ModeId /*mode*/, size_t /*selectedPiece*/, Cell cell) const override {
    return {cell.row, cell.column};
  }
  Cell cellOfSpot(const Spot& spot) const override { return {spot[0], spot[1]}; }
  std::string nameSpot(const Spot& spot) const override { return cellName(cellOfSpot(spot)); }
  bool isImpartial() const override { return rules().isImpartial(); }

  // In a sum, a piece that reaches a goal only has no more moves.
  bool winsAtOnce(const MoveId& move) const override {
    return !isSum() && winnerAt(rules(), positionOf(partsAfter(move).front(), opponent(toMove())));
  }
  std::string_view describeWin() const override {
    return !isSum() && winnerAt(rules(), position()) ? ", on the goal" : "";
  }

  // Between joined edges, a straight arrow need not be the way that the piece goes.
  MapStyle mapStyle() const override {
    return {.numbers = data().look.numbers,
            .showsWinningMoves = rules().wrap == Wrap::off && data().look.pen == Pen::none};
  }

  // A label's letter has the middle of its cell.
  void paintMoves(Scene& scene, const PaintContext& context) const override {
    paintMoveDots(scene, context, *this, {0, data().labels.empty() ? 0 : context.camera.cellSide() * 0.35});
  }

  chipboard::Grid grid(ModeId mode) const override {
    chipboard::Grid own = PaintedState::grid(mode);
    if (isSum()) own.margins.bottom = sumMargin;
    return own;
  }

  std::vector<Control> controls(const ControlContext& context) const override {
    std::vector<Control> all = PaintedState::controls(context);
    if (showsEditor(context)) {
      all.push_back(
          {"pieces-of-sum", Control::Kind::buttons, Control::Place::position, "Sum", 0, sumButtons()});
    }
    return all;
  }

  // A heap has one number, unless the link says how a program reads it.
  PositionLine positionLine() const override {
    PositionLine usual = State::positionLine();
    if (!hasSizesAlone()) return usual;
    return {isSum() ? "heaps" : "heap",
            joined(mapped(parts(), [this](const Spot& part) { return nameSpot(part); }), ", "),
            usual.judgesLine.empty() ? usual.numbers : usual.judgesLine};
  }

  // Two numbers without a comma are a program's row and column.
  std::optional<Result<AnyState>> afterTyping(std::string_view text) const override {
    const std::vector<std::string_view> sizes = splitAt(text, ',');
    if (!hasSizesAlone() || !std::ranges::all_of(sizes, [](std::string_view size) {
          return readNumber(trimmed(size)).has_value();
        })) {
      return State::afterTyping(text);
    }
    return State::afterTyping(joined(
        mapped(sizes,
               [this](std::string_view size) { return formatted("{} {}", data().setup.origin, size); }),
        " "));
  }

 private:
  bool hasSizesAlone() const { return isHeap(rules()) && data().setup.format.order.empty(); }
  size_t countNumbers() const override { return 2; }
  std::optional<size_t> heapTakenFrom() const override {
    return takesFromHeap(rules()) ? std::optional<size_t>(1) : std::nullopt;
  }

  std::vector<Parts> movesOf(const Spot& spot) const override {
    return mapped<Parts>(lab::legalMoves(rules(), positionOf(spot, toMove())),
                         [](Cell cell) { return Parts{{cell.row, cell.column}}; });
  }

  AnyState afterTurn(Parts parts, size_t /*movedPiece*/) const override {
    PaintedData next = data();
    next.setup.setParts(parts);
    next.setup.start.toMove = opponent(toMove());
    return next;
  }
};

}  // namespace

AnyState onePieceState(PaintedData data) { return OnePiece(std::move(data)); }

}  // namespace chipboard::lab
