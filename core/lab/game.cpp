#include "lab/game.hpp"

#include "lab/famous.hpp"

namespace chipboard::lab {
namespace {

constexpr std::array<Piece, 2> chips{{{"Alice", Player::alice}, {"Bob", Player::bob}}};
constexpr std::array layers{mapLayer, proofLayer("proof")};

}  // namespace

constexpr Game game{
    .id = "lab",
    .title = "Lab",
    .fullRules =
        "In the Lab the rules are yours. Pick a famous game, or write or paint your own, "
        "and the map shows who wins from every start. A count of moves takes in both players' turns, when "
        "the winner hurries and the loser delays. In Play, a position that comes up again ends the game as a "
        "draw.",
    .opening = [] { return famousGames().front().state(); },
    .pieces = chips,
    .piecesName = "chips",
    .pieceLabel = "Chip",
    .moveName = "cell",
    .layers = layers,
    .positionKeys = "a at",
};

}  // namespace chipboard::lab
