#include "app/lab/game.hpp"

#include "app/lab/modes.hpp"
#include "lab/famous.hpp"

namespace chipboard::lab {
namespace {

constexpr std::array<Piece, 2> chips{{{"Alice", Player::alice}, {"Bob", Player::bob}}};
constexpr std::array layers{mapLayer, proofLayer("proof")};

const Mode& ownMode(ModeId id) {
  if (id == ModeId::map) return labMap();
  return id == ModeId::play ? labPlay() : labEveryStart();
}

}  // namespace

constexpr Game game{
    .id = "lab",
    .title = "Lab",
    .fullRules =
        "In the Lab the rules are yours. Pick a famous game, or change the moves, the board and the endings, "
        "and the map shows who wins from every start. A count of moves takes in both players' turns, when "
        "the winner hurries and the loser delays. In Play, a position that comes up again ends the game as a "
        "draw.",
    .question = "From where does the player to move win?",
    .hint = "Drag the piece, or change its moves.",
    .opening = [] { return AnyState(State(Data{famousGames().front().setup()})); },
    .pieces = chips,
    .piecesName = "chips",
    .pieceLabel = "Chip",
    .moveName = "cell",
    .layers = layers,
    .positionKey = "a",
    .ownMode = ownMode,
};

}  // namespace chipboard::lab
