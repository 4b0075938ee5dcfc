// How a game is drawn. A picture gives nothing away; all that does is a layer, which the app may leave out.
#pragma once

#include "draw/diagram.hpp"
#include "draw/scene.hpp"
#include "game/panel.hpp"

namespace chipboard {

inline constexpr double dimmed = 0.16;

// One moment of a game, as a camera sees it.
struct Stage {
  Camera camera;
  AnyState state;
  size_t picked = 0;               // the selected piece
  std::optional<Cell> probe = {};  // the cell under the pointer or the keyboard's cursor
  unsigned layers = 0;             // a bit for each of the game's layers that is painted at full strength
  int lit = 0;                     // the step of the reason that is pointed at, from 1

  // In Play.
  bool offersMoves = false;
  int64_t moves = 0;  // that have landed
  std::function<AnyState(int64_t)> stateAfter = {};
  int64_t mistake = 0;  // the last move that changed the result, if that may be shown
  double progress = 1;  // of the move in flight, which leads to `state`

  bool shows(size_t layer) const { return (layers >> layer & 1U) != 0; }
  // The opacity of what these steps of the reason speak of.
  double strengthOf(Interval steps) const { return lit == 0 || steps.contains(lit) ? 1 : dimmed; }

  // Where a piece is drawn, between its two cells while a move is in flight.
  Point placeOf(const Piece& piece) const {
    const Point to = camera.centerOf(piece.cellIn(state));
    return progress < 1 ? between(camera.centerOf(piece.cellIn(stateAfter(moves))), to, progress) : to;
  }
};

// One part of a picture, in shapes and in text. It adds its own entries to the legend.
struct Painter {
  void (*paint)(Scene&, const Stage&) = nullptr;
  void (*write)(Diagram&, const Stage&) = nullptr;
  // The cell that is drawn at a point, where that is drawn larger than it is.
  std::optional<Cell> (*hit)(const Stage&, Point) = nullptr;
};

struct Picture {
  Grid (*grid)(const AnyState& start);
  std::vector<Knob> (*knobs)(const AnyState& start) = nullptr;
  Painter ground;  // below the layers
  Painter pieces;  // above them
  // Where a piece can be picked up, unless that is a chip in the middle of its cell.
  Box (*grip)(const Camera&, size_t piece, Cell) = nullptr;
};

struct Layer {
  std::string_view linkKey;
  std::string_view label;  // of its switch
  char key = 0;
  // The proof is what the steps of the reason light up, and an extra starts switched off.
  enum class Kind : std::uint8_t { map, proof, extra } kind = Kind::map;
  const Painter* inSetup = nullptr;
  const Painter* inPlay = nullptr;
  const Painter* inPairs = nullptr;

  bool startsOn() const { return kind != Kind::extra; }
};

// The first layer of every game.
inline constexpr size_t mapIndex = 0;
constexpr Layer mapLayer(const Painter* inSetup, const Painter* inPlay = nullptr,
                         const Painter* inPairs = nullptr) {
  return {"map", "Map", 'u', Layer::Kind::map, inSetup, inPlay, inPairs};
}

}  // namespace chipboard
