// All that the user has set up, in a game whose rules are painted.
#pragma once

#include "game/state.hpp"
#include "lab/labels.hpp"
#include "lab/link.hpp"
#include "lab/painted/spare.hpp"
#include "lab/state.hpp"

namespace chipboard::lab {

// Whose moves the pad shows and changes.
enum class Whose : std::uint8_t { both, alice, bob };

// What a tap writes on a start of the first piece, which is then out of the way.
enum class Pen : std::uint8_t { none, label, number };

// How the user looks at a game. A change of this alone is no step of undo.
struct Look {
  Numbers numbers = Numbers::none;
  Tile brush = Tile::empty;  // with the empty one, a drag pans
  Whose pad = Whose::both;
  Pen pen = Pen::none;

  bool operator==(const Look&) const = default;
};

struct PaintedData {
  Setup setup;  // in Play, its start is the position that the moves have led to
  Labels labels = {};
  Spare spare = {};
  std::string conjecture = {};
  Look look = {};

  const Rules& rules() const { return setup.rules; }
  // The game of one piece, or that of two chips, as the rules say.
  operator AnyState() const;
  bool operator==(const PaintedData&) const = default;
};

}  // namespace chipboard::lab
