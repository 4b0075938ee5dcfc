#include "game/picture.hpp"

#include "game/state.hpp"

namespace chipboard {

Point PaintContext::placeOf(size_t piece, Cell cell) const {
  const Point to = camera.centerOf(cell);
  if (progress >= 1) return to;
  // A piece may be new, and the board may have moved on.
  const AnyState before = stateAfter(movesMade);
  if (piece >= before->pieces().size() || before->grid(mode).firstNumbers != camera.grid().firstNumbers) {
    return to;
  }
  return between(camera.centerOf(before->cellOf(piece)), to, progress);
}

}  // namespace chipboard
