#include "lab/game.hpp"

#include "lab/famous.hpp"
#include "lab/painted/data.hpp"

namespace chipboard::lab {
namespace {

constexpr std::array<Piece, 2> chips{{{"Alice", Player::alice}, {"Bob", Player::bob}}};
constexpr std::array layers{mapLayer, proofLayer("proof")};

}  // namespace

constexpr Game game{
    .id = "lab",
    .title = "Lab",
    .fullRules =
        "In the Lab the rules are yours. Pick a famous game, or change the moves, the board and the endings, "
        "and the map shows who wins from every start. A count of moves takes in both players' turns, when "
        "the winner hurries and the loser delays. In Play, a position that comes up again ends the game as a "
        "draw.",
    .opening = [] { return AnyState(PaintedData{famousGames().front().setup()}); },
    .pieces = chips,
    .piecesName = "chips",
    .pieceLabel = "Chip",
    .moveName = "cell",
    .layers = layers,
    .isSolvedInRounds = true,
    .positionKey = "a",
};

}  // namespace chipboard::lab
