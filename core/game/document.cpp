#include "game/document.hpp"

#include "game/game.hpp"

namespace chipboard {

State Document::stateAt(int64_t moves) const {
  return mode == Mode::play ? line.stateAfter(*game->match, {start}, moves) : State{start};
}

bool Document::isUsersTurn() const {
  if (mode != Mode::play) return false;
  const State now = state();
  return userPlays(now.toMove) && !game->match->legalMoves(now).empty();
}

Grid Document::grid() const { return game->pictureFor(mode).grid(*this); }

}  // namespace chipboard
