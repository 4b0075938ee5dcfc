// The Lab's facts. lab/state.hpp and lab/answers.hpp say what its games are.
#pragma once

#include "game/game.hpp"

namespace chipboard::lab {

extern const Game game;

}  // namespace chipboard::lab
