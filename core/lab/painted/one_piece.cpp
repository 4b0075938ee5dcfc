// The game in which both players move one piece.
#include "lab/painted/state.hpp"
#include "lab/picture.hpp"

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
  std::string describeStart() const override { return cellName(position().a); }

  Prompt prompt() const override {
    return {"From where does the player to move win?", "Drag the piece, or change its moves.",
            "The arrow keys move the piece, and B picks a brush."};
  }

  // Between joined edges, a straight arrow need not be the way that the piece goes.
  MapStyle mapStyle() const override {
    return {.numbers = data().look.numbers,
            .fadesWins = true,
            .showsWinningMoves = rules().wrap == Wrap::off && !data().look.isLabelling};
  }

  // A dot marks each cell that the piece can go to.
  void paintMoves(Scene& scene, const Camera& camera) const override {
    if (data().look.numbers != Numbers::none || camera.cellSide() < smallestMarkedCell) return;
    for (const Cell target : targets()) {
      const bool hasLetter = data().labels.contains({target.row, target.column});
      scene.disc(camera.centerOf(target) + Point{0, hasLetter ? camera.cellSide() * 0.35 : 0},
                 std::clamp(camera.cellSide() / 12, 1.5, 5.0), Role::ink);
    }
  }
};

}  // namespace

AnyState onePieceState(PaintedData data) { return OnePiece(std::move(data)); }

}  // namespace chipboard::lab
