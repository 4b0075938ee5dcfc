// How a game is drawn. Its picture gives no answer away. All that does is in layers, which the app may leave
// out.
#pragma once

#include <functional>
#include <memory>

#include "draw/diagram.hpp"
#include "draw/scene.hpp"

namespace chipboard {

class AnyState;
struct Turn;

// Map moves the pieces freely, Play plays from there, and Every start shows all starts at once.
enum class ModeId : std::uint8_t { map, play, everyStart };

// All that a picture depends on, apart from the game's state.
struct PaintContext {
  Camera camera;
  ModeId mode = ModeId::map;
  size_t selectedPiece = 0;
  std::optional<Cell> pointedCell = {};  // under the pointer or the keyboard's cursor
  unsigned layersOnShow = 0;             // a bit for each of the game's layers
  int openStep = 0;                      // of the reason, from 1, while Why is open
  int proofSteps = 0;                    // how many of the reason's steps the proof may draw
  bool showsPieces = true;               // with their moves. A figure may leave them out
  std::optional<int64_t> round = {};     // the last round of solving that the map may show

  // In Play.
  bool offersMoves = false;  // it is the user's turn, and no piece is on its way
  int64_t movesMade = 0;     // without the one that is on its way
  double progress = 1;       // of the move that is on its way, which leads to the state that is painted
  int64_t blunder = 0;       // the last move that changed the result, if that may be shown
  std::function<AnyState(int64_t moves)> stateAfter = {};
  std::function<Turn(int64_t number)> turn = {};

  bool shows(size_t layer) const { return (layersOnShow >> layer & 1U) != 0; }
  // Each step of the reason adds a part to the proof.
  bool proves(int step) const { return step <= proofSteps; }
  // Where to draw a piece that stands on this cell, or is still on its way there.
  Point placeOf(size_t piece, Cell cell) const;
};

// One part of a picture, ready to be drawn. Only `paint` is always there.
struct Painter {
  // It adds its own entries to the legend.
  std::function<void(Scene&)> paint;
  // The same as text. The painter must live for as long as the diagram.
  std::function<void(Diagram&)> write;
  // The cell at a point, for a painter that draws some cells larger than they are.
  std::function<std::optional<Cell>(Point)> hit;
};

struct Picture {
  Painter ground;  // below the layers
  Painter pieces;  // above them
};

// What a game's own drawing functions take.
template <class State>
struct ContextWith : PaintContext {
  State state;

  Painter painter(void (*paint)(Scene&, const ContextWith&),
                  void (*write)(Diagram&, const ContextWith&) = nullptr,
                  std::optional<Cell> (*hit)(const ContextWith&, Point) = nullptr) const {
    const auto context = std::make_shared<const ContextWith>(*this);
    Painter bound{.paint = [=](Scene& scene) { paint(scene, *context); }};
    if (write != nullptr) bound.write = [=](Diagram& diagram) { write(diagram, *context); };
    if (hit != nullptr) bound.hit = [=](Point point) { return hit(*context, point); };
    return bound;
  }
};

}  // namespace chipboard
