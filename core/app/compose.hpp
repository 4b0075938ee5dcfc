// The whole picture: a game's own, and around it all that the games share.
#pragma once

#include "game/game.hpp"

namespace chipboard {

// What the screen shows besides the document.
struct Extras {
  std::span<const Cell> mistakes = {};
  bool isHolding = false;  // the selected piece is picked up
  bool hasMinimap = true;
};

Scene compose(const Stage& stage, Box bounds, const Extras& extras = {});

// A document at rest, as SVG. Around a board that is wholly in view, the blank space is trimmed.
std::string writeFigure(const Document& document, Camera camera, Box bounds, Theme theme,
                        std::span<const Cell> mistakes = {});

}  // namespace chipboard
