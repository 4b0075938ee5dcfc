// The whole picture: a game's own, and around it all that the games share.
#pragma once

#include "game/game.hpp"

namespace chipboard {

// What the screen shows besides the document.
struct Extras {
  std::span<const Cell> mistakes = {};
  bool isHolding = false;  // the selected piece is picked up
};

Scene compose(const Stage& stage, Box bounds, const Extras& extras = {});

// A document at rest, as the page would export it at this size.
std::string writeFigure(const Document& document, Box bounds, Theme theme);

}  // namespace chipboard
