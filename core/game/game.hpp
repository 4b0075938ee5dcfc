// What a game gives the rest of the program. Each part is one file in the game's folder.
#pragma once

#include "draw/legend.hpp"
#include "game/panel.hpp"
#include "game/trials.hpp"

namespace chipboard {

// One moment of a document, as a camera sees it.
struct Stage {
  const Document& document;
  const Camera& camera;
  State state;
  State previous;                  // the state that a move in flight comes from
  double progress = 1;             // of that move
  std::optional<Cell> probe = {};  // the cell under the pointer or the keyboard's cursor

  // Where a piece is drawn, between its two cells while a move is in flight.
  Point placeOf(const Piece& piece) const {
    return between(camera.centerOf(piece.cellIn(previous.numbers)),
                   camera.centerOf(piece.cellIn(state.numbers)), progress);
  }
  bool offersMoves() const { return progress == 1 && document.isUsersTurn(); }
};

struct Picture {
  Grid (*grid)(const Document&);
  void (*paint)(Scene&, const Stage&);
  Legend (*legend)(const Stage&);
  std::string (*diagram)(const Document&);
  // Where a piece can be picked up, unless that is a chip in the middle of its cell.
  Box (*grip)(const Camera&, size_t piece, Cell) = nullptr;
};

// None of these is asked while answers are hidden, except `rules`, `hint` and `cellName`.
struct Explanation {
  std::string_view rules;
  std::string_view hint;  // what to try in Set up
  std::string (*verdict)(const State&);
  std::string (*reason)(const State&);
  std::string (*cellName)(Cell);
  // About a cell of the board, in Set up.
  std::string (*tip)(const Document&, Cell);
  bool tipJoinsReason = false;
};

// The view of every start at once.
struct Pairs {
  Picture picture;
  // The start that a cell of that picture stands for, and the reverse.
  std::optional<Case> (*caseAt)(const Document&, Cell);
  Cell (*cellOfStart)(const Document&);
  std::string (*describe)(const Case&);
  std::string (*summary)(const Document&);
};

struct Game {
  std::string_view id;  // in links and on the command line
  std::string_view title;
  const Format& format;
  const Trials& trials;
  const Panel& panel;
  const Picture& picture;
  const Explanation& explanation;
  const Match* match = nullptr;  // gives it Play
  const Pairs* pairs = nullptr;  // gives it Pairs

  bool has(Mode mode) const {
    return mode == Mode::setup || (mode == Mode::play ? match != nullptr : pairs != nullptr);
  }
  const Picture& pictureFor(Mode mode) const { return mode == Mode::pairs ? pairs->picture : picture; }
};

}  // namespace chipboard
