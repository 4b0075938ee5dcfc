#pragma once

#include "game/game.hpp"

namespace chipboard {

// The cases that the user's program got wrong, to be marked on the board.
struct Mistakes {
  struct Entry {
    Case start;
    Answer given;
  };

  const Game* game = nullptr;
  std::vector<Entry> entries;

  // The cells from which the selected piece would make the document's start one of them.
  std::vector<Cell> cellsIn(const Document& document) const;
  // "Your program answered Bob here.", or nothing.
  std::string remarkOn(const Document& document) const;

 private:
  bool apply(const Document& document) const {
    return document.game == game && document.mode == Mode::setup && !document.answersHidden;
  }
};

}  // namespace chipboard
