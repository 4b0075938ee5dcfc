#include "app/games.hpp"

#include "bishop/game.hpp"
#include "chips/game.hpp"
#include "guess/game.hpp"
#include "text/format.hpp"

namespace chipboard {

std::span<const Game* const> allGames() {
  static constexpr std::array games{&chips::game, &guess::game, &bishop::game};
  return games;
}

const Game* findGame(std::string_view id) {
  for (const Game* game : allGames()) {
    if (isOneOf(id, game->id)) return game;
  }
  return nullptr;
}

std::string gameIds() { return joined(mapped(allGames(), &Game::id), ", "); }

}  // namespace chipboard
