// Turns pointers on the board into drags, clicks, pans and pinches.
#pragma once

#include "app/navigation.hpp"
#include "app/session.hpp"

namespace chipboard {

struct Pointer {
  int id = 0;
  Point at;
  bool isFinger = false;
};

class Gestures {
 public:
  enum class Cursor : std::uint8_t { plain, pointer, grab, grabbing };

  explicit Gestures(Session& session) : session_(session) {}

  void press(Pointer pointer);
  void move(Pointer pointer);
  void release(Pointer pointer);
  // Escape, a lost pointer or a second finger. Returns whether there was anything to cancel.
  bool cancel();
  // The mouse has left the board.
  void leave();
  // Positive notches zoom in.
  void wheel(Point at, double notches);
  // Scrolls while a piece is dragged near the edge, and returns whether it still is.
  bool advance(double seconds);

  bool isActive() const { return press_.has_value(); }
  bool isDraggingPiece() const { return press_ && press_->piece; }
  Cursor cursor() const;

 private:
  struct Press {
    Pointer pointer;
    Point start;
    bool hasMoved = false;
    std::optional<size_t> piece = {};
    Point gripOffset = {};  // from the middle of the piece's cell
    std::optional<size_t> heldBefore = {};
    std::optional<Minimap> minimap = {};  // as it lay when it was pressed
    std::optional<Pointer> secondFinger = {};
    double secondsAtEdge = 0;
  };

  std::optional<size_t> pieceAt(Pointer pointer) const;
  std::optional<Cell> markerAt(Point point) const;
  std::optional<Cell> cellAt(Point point) const;
  std::optional<Cell> dropCell(const Press& press) const;
  void pickUp(size_t piece);
  void follow(Press& press, Pointer pointer);
  void drag(const Press& press);
  void pinch(Pointer& first, Pointer& second, Pointer moved);
  void clickPiece(const Press& press, size_t piece);
  void clickGround(Point point);

  Session& session_;
  std::optional<Press> press_;
  std::optional<Pointer> hover_;
};

}  // namespace chipboard
