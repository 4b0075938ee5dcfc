#pragma once

#include "game/game.hpp"

namespace chipboard {

// The first is the one that a first visit opens.
std::span<const Game* const> allGames();
// Null if there is none of this id.
const Game* findGame(std::string_view id);
// "chips, guess, bishop"
std::string gameIds();

}  // namespace chipboard
