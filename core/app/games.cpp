#include "app/games.hpp"

#include "bishop/game.hpp"
#include "chips/game.hpp"
#include "guess/game.hpp"
#include "lab/game.hpp"
#include "text/format.hpp"

namespace chipboard {

GameList allGames() {
  static constexpr std::array games{&chips::game, &guess::game, &bishop::game, &lab::game};
  return games;
}

const Game* findGame(std::string_view id, GameList games) {
  for (const Game* game : games) {
    if (isOneOf(id, game->id)) return game;
  }
  return nullptr;
}

std::string gameIds(GameList games) { return joined(mapped(games, &Game::id), ", "); }

}  // namespace chipboard
