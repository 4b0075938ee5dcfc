// A game in which both players move one piece, or any one of several. Painted and written rules only say
// where a single piece can go.
//
// A move is the numbers of the spots that it leaves. In a sum, the piece's number, from 1, comes before them.
#pragma once

#include "lab/state.hpp"

namespace chipboard::lab {

// At the start. Splits may make more.
inline constexpr size_t mostPieces = 15;

class PieceState : public virtual State {
 public:
  // Where the spot is drawn, even if it lies behind the cell, off the slice on show.
  virtual Cell cellOfSpot(const Spot& spot) const = 0;
  virtual bool isImpartial() const = 0;

  std::span<const Piece> pieces() const final;
  Cell cellOf(size_t piece) const final { return cellOfSpot(parts()[piece]); }
  AnyState withPieceOn(size_t piece, Cell cell) const final;
  // Unless the rules give the draws to one player by name.
  bool speaksOfMover() const final { return isImpartial() && settings().draws == Draws::draw; }
  Prompt prompt() const final;
  std::string describePosition() const final;

  std::optional<size_t> movingPiece() const final { return 0; }
  bool canMove(size_t /*piece*/) const final { return true; }
  size_t pieceMovedBy(const MoveId& move) const final { return decode(move).piece; }
  Parts partsAfter(const MoveId& move) const final;
  AnyState after(const MoveId& move) const final { return afterTurn(partsAfter(move), pieceMovedBy(move)); }
  bool isPass(const MoveId& move) const final { return partsAfter(move) == parts(); }
  std::vector<Arrow> arrowsOf(const State& before, const MoveId& move) const final;
  std::string nameMove(const MoveId& move) const final;
  std::string describeMove(const MoveId& move) const final;

 protected:
  virtual size_t countNumbers() const = 0;
  virtual std::vector<Parts> movesOf(const Spot& spot) const = 0;
  // With the other player to move.
  virtual AnyState afterTurn(Parts parts, size_t movedPiece) const = 0;
  // If the moves are told as taking from a heap, the index of the number that is its size.
  virtual std::optional<size_t> heapTakenFrom() const = 0;

  // Why these rules can have no sum, as far as that shows without solving them.
  std::optional<Fault> faultOfSum() const;
  // Add a piece, and Remove one.
  std::vector<Option> sumButtons() const;

 private:
  struct Decoded {
    size_t piece = 0;
    Spot from;
    Parts to;
  };

  Decoded decode(const MoveId& move) const;
  std::vector<MoveId> listMoves() const final;
  std::string nameSpots(const Parts& spots) const;

  mutable std::vector<Piece> pieces_;
};

// What a sum needs below the board.
inline constexpr double sumMargin = 76;

}  // namespace chipboard::lab
