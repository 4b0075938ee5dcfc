#include "app/gestures.hpp"

#include <utility>

#include "app/tools.hpp"

namespace chipboard {
namespace {

constexpr double fingerSize = 44;
constexpr double edgeZone = 24;
constexpr double doubleClickSeconds = 0.4;
// Passing through the edge zone, or dropping in it at once, must not scroll.
constexpr double secondsBeforeScrolling = 0.25;

}  // namespace

std::optional<size_t> Gestures::pieceAt(const Shown& shown, Pointer pointer) const {
  if (!shown.camera.showsWholeBoard() && !shown.camera.area().contains(pointer.at)) return std::nullopt;
  // With a piece in hand, a finger next to it means the cell next to it.
  const double least = pointer.isFinger && !held_ ? fingerSize : 0;
  std::optional<size_t> nearest;
  double nearestDistance = 0;
  const size_t pieces = shown.state()->pieces().size();
  for (size_t i = 0; i < pieces; ++i) {
    if (!shown.mode().canDrag(shown, i)) continue;
    const Box grip = gripOf(shown, i);
    const bool isOnItsCell = shown.camera.boxOf(shown.state()->cellOf(i)).contains(pointer.at);
    // A brush reaches every other cell, however close to the piece.
    const bool isOnGrip = !shown.mode().paints(shown) && grip.atLeast(least, least).contains(pointer.at);
    if (!isOnItsCell && !isOnGrip) continue;
    // Of pieces on one spot, the selected one is on top.
    const double distance = length(grip.center() - pointer.at) - (i == shown.selectedPiece ? 1 : 0);
    if (nearest && distance >= nearestDistance) continue;
    nearest = i;
    nearestDistance = distance;
  }
  return nearest;
}

std::optional<Cell> Gestures::dropCell(const Shown& shown, const Press& press) {
  const Camera& camera = shown.camera;
  const Point point = press.pointer.at - press.gripOffset;
  const Box target = dropArea(camera);
  if (!target.contains(press.pointer.at) && !target.contains(point)) return std::nullopt;
  // The map's widened cells are the starts of the selected piece, and mean nothing for another.
  if (shown.mapVariesPiece() && shown.modeId == ModeId::map && press.piece != shown.selectedPiece) {
    return camera.nearestCell(point);
  }
  return cellAt(shown, point).value_or(camera.nearestCell(point));
}

std::optional<Action> Gestures::point(const Shown& shown, Pointer::Phase phase, Pointer pointer) {
  using Phase = Pointer::Phase;
  if (phase == Phase::cancel) {
    cancel();
  } else if (phase == Phase::down) {
    press(shown, pointer);
  } else if (press_ && phase != Phase::leave) {
    return phase == Phase::up ? release(shown, *press_, pointer) : move(shown, *press_, pointer);
  } else if (phase == Phase::leave) {
    if (std::exchange(hover_, std::nullopt) && !press_) pointedCell_.reset();
  } else if (!pointer.isFinger) {
    hover_ = pointer;
    refresh(shown);
  }
  return std::nullopt;
}

void Gestures::press(const Shown& shown, Pointer pointer) {
  if (press_ && pointer.isFinger && pointer.id != press_->pointer.id) {
    if (press_->secondFinger) return;
    const Pointer first = press_->pointer;
    cancel();
    press_ = {.pointer = first,
              .start = first.at,
              .camera = shown.camera,
              .hasMoved = true,
              .secondFinger = pointer,
              .secondStart = pointer.at,
              .pivot = pivotAt(shown, between(first.at, pointer.at, 0.5))};
    return;
  }
  if (lastOpeningClick_ && pointer.seconds - lastOpeningClick_->seconds < doubleClickSeconds &&
      length(pointer.at - lastOpeningClick_->at) < 8) {
    return;
  }
  Press press{
      .pointer = pointer, .start = pointer.at, .camera = shown.camera, .piece = pieceAt(shown, pointer)};
  if (press.piece) {
    const Cell cell = shown.state()->cellOf(*press.piece);
    if (!shown.camera.boxOf(cell).contains(pointer.at)) {
      press.gripOffset = pointer.at - shown.camera.centerOf(cell);
    }
    press.preview = shown.mode().previewDrag(shown, *press.piece, cell);
    pointedCell_.reset();
  } else if (!held_ && !markerAt(shown, pointer.at)) {
    press.minimap = minimapAt(shown, pointer.at);
    if (shown.mode().paints(shown) && cellAt(shown, pointer.at)) extendStroke(shown, press);
    // A finger cannot hover, so it points for as long as it rests.
    if (pointer.isFinger && press.stroke.empty()) pointedCell_ = cellAt(shown, pointer.at);
  }
  press_ = press;
}

void Gestures::extendStroke(const Shown& shown, Press& press) {
  const Cell cell = shown.camera.nearestCell(shown.camera.area().nearest(press.pointer.at));
  if (!press.stroke.empty() && press.stroke.back() == cell) return;
  press.stroke.push_back(cell);
  press.preview = shown.mode().stroke(shown, press.stroke);
  pointedCell_.reset();
}

void Gestures::refresh(const Shown& shown) {
  if (press_ && press_->piece && press_->hasMoved) {
    const size_t piece = *press_->piece;
    const std::optional<Cell> cell = dropCell(shown, *press_);
    // Over the other chip, the last good cell stays shown.
    if (auto preview = shown.mode().previewDrag(shown, piece, cell.value_or(shown.state()->cellOf(piece)))) {
      press_->preview = preview;
    }
    if (!press_->preview) pointedCell_ = cell;
  } else if (!press_ && hover_) {
    const bool isCovered = markerAt(shown, hover_->at) || minimapAt(shown, hover_->at);
    pointedCell_ = isCovered ? std::nullopt : cellAt(shown, hover_->at);
  }
}

std::optional<Action> Gestures::move(const Shown& shown, Press& press, Pointer pointer) {
  if (press.secondFinger && pointer.id == press.secondFinger->id) {
    press.secondFinger = pointer;
  } else if (pointer.id == press.pointer.id) {
    press.pointer = pointer;
    press.hasMoved = press.hasMoved || length(pointer.at - press.start) > (pointer.isFinger ? 8 : 4);
  }
  if (!press.stroke.empty()) {
    extendStroke(shown, press);
    return std::nullopt;
  }
  refresh(shown);
  const bool mayPan = pointer.mayPan || press.secondFinger || press.minimap;
  if (!press.hasMoved || press.piece || !mayPan) return std::nullopt;
  pointedCell_.reset();
  return movingCamera(press.camera, [&](Camera& camera) {
    if (press.minimap) return camera.centerOn(press.minimap->cellAt(press.pointer.at));
    if (!press.secondFinger) return camera.pan(press.pointer.at - press.start);
    const auto spread = [](Point a, Point b) { return std::max(length(a - b), 1.0); };
    const Point middle = between(press.start, press.secondStart, 0.5);
    camera.zoom(spread(press.pointer.at, press.secondFinger->at) / spread(press.start, press.secondStart),
                press.pivot);
    camera.pan(between(press.pointer.at, press.secondFinger->at, 0.5) - middle);
  });
}

std::optional<Action> Gestures::release(const Shown& shown, Press press, Pointer pointer) {
  if (press.secondFinger && (pointer.id == press.pointer.id || pointer.id == press.secondFinger->id)) {
    // The finger that stays goes on as a pan.
    const Pointer stays = pointer.id == press.pointer.id ? *press.secondFinger : press.pointer;
    press_ = {.pointer = stays, .start = stays.at, .camera = shown.camera, .hasMoved = true};
    return std::nullopt;
  }
  if (pointer.id != press.pointer.id) return std::nullopt;
  press.hasMoved = press.hasMoved || press.minimap;
  std::optional<Action> pan = move(shown, press, pointer);
  press_.reset();
  if (!press.stroke.empty()) return press.preview;
  if (!press.hasMoved) return click(shown, press);
  if (!press.piece) return pan;
  cancel();
  const std::optional<Cell> cell = dropCell(shown, press);
  return cell ? shown.mode().choose(shown, *cell, press.piece) : std::nullopt;
}

std::optional<Action> Gestures::click(const Shown& shown, const Press& press) {
  const Point at = press.pointer.at;
  if (const std::optional<Cell> target = press.piece ? std::nullopt : markerAt(shown, at)) {
    return movingCamera(shown.camera, [&](Camera& camera) { camera.centerOn(*target); });
  }
  const std::optional<size_t> held = std::exchange(held_, std::nullopt);
  const std::optional<Cell> cell = cellAt(shown, at);
  pointedCell_ = held || press.piece ? std::nullopt : cell;
  if (auto chosen = cell ? shown.mode().choose(shown, *cell, held) : std::nullopt) {
    lastOpeningClick_ = press.pointer;
    return chosen;
  }
  // With a brush, the next click paints, and so cannot also put a piece down.
  if (!press.preview || press.piece == held || shown.mode().paints(shown)) return std::nullopt;
  held_ = press.piece;
  return press.preview;
}

void Gestures::follow(const Shown& before, const Shown& after) {
  const bool isSamePicture = before.game == after.game && before.modeId == after.modeId &&
                             before.camera.grid() == after.camera.grid();
  if (isSamePicture) lastOpeningClick_.reset();
  // The keyboard's cursor stays, to paint the next cell.
  if (!isSamePicture || (before.state() != after.state() && !after.mode().paints(after))) {
    pointedCell_.reset();
  }
  if (!isSamePicture || before.start != after.start) held_.reset();
}

bool Gestures::cancel() {
  const bool wasBusy = press_ || held_ || pointedCell_;
  press_.reset();
  held_.reset();
  pointedCell_.reset();
  return wasBusy;
}

std::optional<Action> Gestures::wheel(const Shown& shown, Point at, double notches) const {
  if (press_ && !press_->piece) return std::nullopt;
  // Twenty doublings lie between the whole of the largest board and its cells, so far out is faster.
  const double perNotch = shown.camera.cellSide() < 1 ? 1.8 : 1.3;
  return movingCamera(shown.camera,
                      [&](Camera& camera) { camera.zoom(std::pow(perNotch, notches), pivotAt(shown, at)); });
}

std::optional<Action> Gestures::scroll(const Shown& shown, double seconds) {
  if (!press_ || !press_->piece || !press_->hasMoved) return std::nullopt;
  const Box area = shown.camera.area();
  const Box board = shown.camera.boardBox();
  const Point at = press_->pointer.at;
  const auto pull = [](double depth, double hidden) {
    return hidden > 1 ? std::clamp(depth, 0.0, 3 * edgeZone) : 0.0;
  };
  const Point speed{pull(area.left + edgeZone - at.x, area.left - board.left) -
                        pull(at.x - area.right + edgeZone, board.right - area.right),
                    pull(area.top + edgeZone - at.y, area.top - board.top) -
                        pull(at.y - area.bottom + edgeZone, board.bottom - area.bottom)};
  press_->secondsAtEdge = speed == Point{} ? 0 : press_->secondsAtEdge + seconds;
  if (speed == Point{}) return std::nullopt;
  const double reach = press_->secondsAtEdge > secondsBeforeScrolling ? 20 * seconds : 0;
  return movingCamera(shown.camera, [&](Camera& camera) { camera.pan(speed * reach); });
}

std::string_view Gestures::cursor(const Shown& shown) const {
  if (press_) return press_->piece || press_->hasMoved ? "grabbing" : "default";
  if (!hover_) return "default";
  if (pieceAt(shown, *hover_)) return "grab";
  return (pointedCell_ && shown.mode().choose(shown, *pointedCell_, held_)) || markerAt(shown, hover_->at)
             ? "pointer"
             : "default";
}

}  // namespace chipboard
