// Where things are on the screen, for drawing them and for finding them under the pointer.
#pragma once

#include "game/game.hpp"

namespace chipboard {

// The camera that a document opens with. It leaves room in the bounds for the rulers and the legend.
Camera openingCamera(const Document& document, Box bounds);

// A place that the user can jump to: a piece, or in Pairs the current pair.
struct Landmark {
  std::string_view name;
  Cell cell;
};

std::vector<Landmark> landmarksOf(const Document& document);
Block focusOf(const Document& document);
// Where a piece can be picked up.
Box gripOf(const Document& document, const Camera& camera, size_t piece);

// Stands at the edge of the view, and points to a landmark outside it.
struct EdgeMarker {
  Landmark landmark;
  Point center;
  Point direction;
};

inline constexpr double edgeMarkerRadius = 12;
std::vector<EdgeMarker> edgeMarkers(const Document& document, const Camera& camera);

// The whole board in a corner, stretched to a handy shape.
struct Minimap {
  Box box;
  Board board;

  Point placeOf(Cell cell) const;
  Cell cellAt(Point point) const;
};

// Nothing while the whole board is in view.
std::optional<Minimap> minimapOf(const Camera& camera);

}  // namespace chipboard
