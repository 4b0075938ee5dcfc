#include "app/gestures.hpp"

#include <utility>

#include "app/wording.hpp"

namespace chipboard {
namespace {

constexpr double fingerSize = 44;
constexpr double edgeZone = 24;
// Passing through the edge zone, or dropping in it at once, must not scroll.
constexpr double secondsBeforeScrolling = 0.25;

// In Play, only a piece that a move carries to the chosen cell can be dragged.
bool canBeDragged(const Document& document, const Piece& piece) {
  if (document.mode != Mode::play) return document.mode == Mode::setup;
  if (!document.isUsersTurn()) return false;
  const Match& match = *document.game->match;
  const State state = document.state();
  const Move move = match.bestMove(state);
  const Cell target = match.cellOf(state, move);
  return piece.cellIn(state.numbers) != target && piece.cellIn(match.after(state, move).numbers) == target;
}

}  // namespace

std::optional<size_t> Gestures::pieceAt(Pointer pointer) const {
  const Document& document = session_.document();
  const Camera& camera = session_.camera();
  const auto pieces = document.game->panel.pieces;
  if (!camera.showsWholeBoard() && !camera.area().contains(pointer.at)) return std::nullopt;
  // With a piece in hand, a finger next to it means the cell next to it.
  const double least = pointer.isFinger && !session_.isHolding() ? fingerSize : 0;
  std::optional<size_t> nearest;
  double nearestDistance = 0;
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (!canBeDragged(document, pieces[i])) continue;
    const Box grip = gripOf(document, camera, i);
    const bool isOnItsCell = camera.boxOf(pieces[i].cellIn(document.state().numbers)).contains(pointer.at);
    if (!isOnItsCell && !grip.atLeast(least, least).contains(pointer.at)) continue;
    // Of pieces on one spot, the selected one is on top.
    const double distance = length(grip.center() - pointer.at) - (i == document.selected ? 1 : 0);
    if (nearest && distance >= nearestDistance) continue;
    nearest = i;
    nearestDistance = distance;
  }
  return nearest;
}

std::optional<Cell> Gestures::markerAt(Point point) const {
  for (const EdgeMarker& marker : edgeMarkers(session_.document(), session_.camera())) {
    if (length(marker.center - point) <= edgeMarkerRadius + 4) return marker.landmark.cell;
  }
  return std::nullopt;
}

std::optional<Cell> Gestures::cellAt(Point point) const {
  const Camera& camera = session_.camera();
  if (!overlap(camera.area(), camera.boardBox()).contains(point)) return std::nullopt;
  return camera.nearestCell(point);
}

std::optional<Cell> Gestures::dropCell(const Press& press) const {
  const Camera& camera = session_.camera();
  const Point point = press.pointer.at - press.gripOffset;
  // A strip is too thin to stay on, so the room for its handles counts as board.
  const Box board = camera.grid().isStrip
                        ? camera.boardBox().atLeast(0, camera.boardBox().height() + 4 * fingerSize)
                        : camera.boardBox();
  const Box target = overlap(camera.area(), board);
  if (!target.contains(press.pointer.at) && !target.contains(point)) return std::nullopt;
  return camera.nearestCell(point);
}

void Gestures::pickUp(size_t piece) {
  Document preview = session_.document();
  if (preview.mode == Mode::setup) preview.selected = piece;
  session_.hold(std::move(preview));
}

void Gestures::press(Pointer pointer) {
  if (press_ && pointer.isFinger && pointer.id != press_->pointer.id) {
    if (press_->secondFinger) return;
    const Pointer first = press_->pointer;
    cancel();
    press_ = Press{.pointer = first, .start = first.at, .hasMoved = true, .secondFinger = pointer};
    return;
  }
  Press press{.pointer = pointer, .start = pointer.at, .piece = pieceAt(pointer)};
  if (session_.isHolding()) press.heldBefore = session_.document().selected;
  const Camera& camera = session_.camera();
  if (press.piece) {
    const Cell cell = landmarksOf(session_.document())[*press.piece].cell;
    if (!camera.boxOf(cell).contains(pointer.at)) press.gripOffset = pointer.at - camera.centerOf(cell);
    pickUp(*press.piece);
    session_.setProbe(std::nullopt);
  } else if (const auto map = minimapOf(camera); map && !markerAt(pointer.at) && !session_.isHolding()) {
    if (map->box.grown(4).contains(pointer.at)) press.minimap = map;
  }
  press_ = press;
}

void Gestures::drag(const Press& press) {
  const size_t piece = press.piece.value_or(0);
  const std::optional<Cell> cell = dropCell(press);
  if (session_.document().mode == Mode::play) return session_.setProbe(cell);
  if (!cell) return pickUp(piece);
  // Over the other chip, the last good cell stays shown.
  if (auto preview = update(session_.document(), action::Place{piece, *cell})) {
    session_.hold(std::move(*preview));
  }
}

void Gestures::pinch(Pointer& first, Pointer& second, Pointer moved) {
  const Point middle = between(first.at, second.at, 0.5);
  const double spread = std::max(length(first.at - second.at), 1.0);
  if (moved.id == first.id) first = moved;
  if (moved.id == second.id) second = moved;
  session_.moveCamera([&](Camera& camera) {
    camera.zoom(std::max(length(first.at - second.at), 1.0) / spread, middle);
    camera.pan(between(first.at, second.at, 0.5) - middle);
  });
}

void Gestures::move(Pointer pointer) {
  if (!press_) {
    if (pointer.isFinger) return;
    hover_ = pointer;
    const auto map = minimapOf(session_.camera());
    const bool isCovered = markerAt(pointer.at) || (map && map->box.grown(4).contains(pointer.at));
    return session_.setProbe(isCovered ? std::nullopt : cellAt(pointer.at));
  }
  if (press_->secondFinger) return pinch(press_->pointer, *press_->secondFinger, pointer);
  if (pointer.id == press_->pointer.id) follow(*press_, pointer);
}

void Gestures::follow(Press& press, Pointer pointer) {
  const Point from = press.hasMoved ? press.pointer.at : press.start;
  press.pointer = pointer;
  press.hasMoved = press.hasMoved || length(pointer.at - press.start) > (pointer.isFinger ? 8 : 4);
  if (!press.hasMoved) return;
  if (press.piece) return drag(press);
  session_.setProbe(std::nullopt);
  session_.moveCamera([&](Camera& camera) {
    if (press.minimap) {
      camera.centerOn(press.minimap->cellAt(pointer.at));
    } else {
      camera.pan(pointer.at - from);
    }
  });
}

void Gestures::clickPiece(const Press& press, size_t piece) {
  const std::optional<Cell> cell = cellAt(press.pointer.at);
  if (session_.document().mode == Mode::play) {
    session_.letGo();
    if (cell) session_.activate(*cell);
  } else if (press.heldBefore == piece) {
    session_.letGo();
  } else if (press.heldBefore && cell && session_.camera().grid().isStrip) {
    // Markers on a strip may share a cell, so this click is the second of two.
    session_.hold(std::nullopt);
    session_.activate(*cell);
  } else {
    session_.apply(action::Select{piece}, true);
    session_.hold(std::nullopt);
  }
}

void Gestures::clickGround(Point point) {
  if (const std::optional<Cell> target = markerAt(point)) {
    return session_.moveCamera([&](Camera& camera) { camera.centerOn(*target); });
  }
  const std::optional<Cell> cell = cellAt(point);
  const bool wasHolding = session_.isHolding();
  session_.setProbe(wasHolding ? std::nullopt : cell);
  if (cell) session_.activate(*cell);
  session_.letGo();
}

void Gestures::release(Pointer pointer) {
  if (!press_) return;
  if (const auto second = press_->secondFinger) {
    // The finger that stays goes on as a pan.
    if (pointer.id == press_->pointer.id || pointer.id == second->id) press_->secondFinger.reset();
    if (pointer.id == press_->pointer.id) press_->pointer = *second;
    return;
  }
  if (pointer.id != press_->pointer.id) return;
  Press press = *press_;
  press_.reset();
  follow(press, pointer);
  if (press.piece && !press.hasMoved) return clickPiece(press, *press.piece);
  if (press.piece) {
    if (const std::optional<Cell> cell = dropCell(press)) session_.activate(*cell);
    session_.setProbe(std::nullopt);
    session_.letGo();
  } else if (press.minimap) {
    session_.moveCamera([&](Camera& camera) { camera.centerOn(press.minimap->cellAt(pointer.at)); });
  } else if (!press.hasMoved) {
    clickGround(pointer.at);
  }
}

bool Gestures::cancel() {
  const bool wasBusy = press_ || session_.isHolding() || session_.probe();
  press_.reset();
  session_.letGo();
  session_.setProbe(std::nullopt);
  return wasBusy;
}

void Gestures::leave() {
  if (std::exchange(hover_, std::nullopt) && !press_) session_.setProbe(std::nullopt);
}

void Gestures::wheel(Point at, double notches) {
  // Twenty doublings lie between the whole of the largest board and its cells, so far out is faster.
  const double perNotch = session_.camera().cellSide() < 1 ? 1.8 : 1.3;
  session_.moveCamera([&](Camera& camera) { camera.zoom(std::pow(perNotch, notches), at); });
  if (press_ && press_->piece && press_->hasMoved) drag(*press_);
  if (!press_ && hover_) move(*hover_);
}

bool Gestures::advance(double seconds) {
  if (!press_ || !press_->piece || !press_->hasMoved) return false;
  const Box area = session_.camera().area();
  const Box board = session_.camera().boardBox();
  const Point at = press_->pointer.at;
  const auto pull = [](double depth, double hidden) {
    return hidden > 1 ? std::clamp(depth, 0.0, 3 * edgeZone) : 0.0;
  };
  const Point speed{pull(area.left + edgeZone - at.x, area.left - board.left) -
                        pull(at.x - area.right + edgeZone, board.right - area.right),
                    pull(area.top + edgeZone - at.y, area.top - board.top) -
                        pull(at.y - area.bottom + edgeZone, board.bottom - area.bottom)};
  press_->secondsAtEdge = speed == Point{} ? 0 : press_->secondsAtEdge + seconds;
  if (press_->secondsAtEdge > secondsBeforeScrolling) {
    session_.moveCamera([&](Camera& camera) { camera.pan(speed * (20 * seconds)); });
    drag(*press_);
  }
  return speed != Point{};
}

Gestures::Cursor Gestures::cursor() const {
  if (press_) return press_->piece || press_->hasMoved ? Cursor::grabbing : Cursor::plain;
  if (!hover_) return Cursor::plain;
  if (pieceAt(*hover_)) return Cursor::grab;
  const Document& document = session_.document();
  const std::optional<Cell> cell = session_.probe();
  const bool opensSomething =
      cell && (session_.isHolding() || (document.mode != Mode::setup && !tipOf(document, *cell).empty()));
  return opensSomething || markerAt(hover_->at) ? Cursor::pointer : Cursor::plain;
}

}  // namespace chipboard
