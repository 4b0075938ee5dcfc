// The game in which both players move one piece.
#include "lab/painted/state.hpp"
#include "lab/picture.hpp"
#include "lab/sentence.hpp"
#include "text/number.hpp"

namespace chipboard::lab {
namespace {

class OnePiece final : public PaintedState {
 public:
  using PaintedState::PaintedState;

  std::span<const Piece> pieces() const override {
    static constexpr std::array<Piece, 1> one{{{"Piece"}}};
    return one;
  }

  std::optional<size_t> movingPiece() const override { return 0; }
  Position positionAt(ModeId /*mode*/, size_t /*selectedPiece*/, Cell cell) const override {
    return {cell, {}, toMove()};
  }
  // Unless the rules give the draws to one player by name.
  bool speaksOfMover() const override { return rules().isImpartial() && draws() == Draws::draw; }

  Prompt prompt() const override {
    return {speaksOfMover() ? "From where does the player to move lose?" : "Who wins from each start?",
            "Drag the piece to another start.", "The arrow keys move the piece."};
  }

  // Between joined edges, a straight arrow need not be the way that the piece goes.
  MapStyle mapStyle() const override {
    return {.numbers = data().look.numbers,
            .showsWinningMoves = rules().wrap == Wrap::off && data().look.pen == Pen::none};
  }

  // A label's letter has the middle of its cell.
  void paintMoves(Scene& scene, const Camera& camera) const override {
    paintMoveDots(scene, camera, *this, {0, data().labels.empty() ? 0 : camera.cellSide() * 0.35});
  }

  // A heap has one number.
  PositionLine positionLine() const override {
    const PositionLine both = PaintedState::positionLine();
    return isHeap(rules()) ? PositionLine{"heap", cellName(position().a), both.numbers} : both;
  }

  std::optional<Result<AnyState>> afterTyping(std::string_view text) const override {
    const bool isSize = isHeap(rules()) && readNumber(trimmed(text));
    return PaintedState::afterTyping(isSize ? formatted("{} {}", data().setup.origin, text)
                                            : std::string(text));
  }

  std::string nameMove(const MoveId& move) const override {
    if (!takesFromHeap(rules()) || isPass(move)) return PaintedState::nameMove(move);
    return formatted("{} {}", taken(move) > 0 ? "Take" : "Add", std::abs(taken(move)));
  }

  std::string describeMove(const MoveId& move) const override {
    if (!takesFromHeap(rules()) || isPass(move)) return PaintedState::describeMove(move);
    return formatted("{} {}, {} {}", taken(move) > 0 ? "takes" : "adds", std::abs(taken(move)),
                     winsAtOnce(move) ? "reaching the goal at" : "leaving", cellName(cellReachedBy(move)));
  }

 private:
  int64_t taken(const MoveId& move) const { return position().a.column - cellReachedBy(move).column; }
};

}  // namespace

AnyState onePieceState(PaintedData data) { return OnePiece(std::move(data)); }

}  // namespace chipboard::lab
