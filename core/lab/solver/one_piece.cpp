// Solves one piece, and packs its scores into a table.
#include "lab/solver/one_piece.hpp"

#include <bit>
#include <span>

#include "lab/solver/layout.hpp"
#include "lab/solver/solvers.hpp"

namespace chipboard::lab {
namespace {

// The bits of up to 64 cells, for the player to move.
struct PackedWord {
  Word wins = 0;
  Word losses = 0;
  Word endless = 0;
  std::array<Word, 32> moves = {};
  size_t digits = 0;

  explicit PackedWord(std::span<const score::Score> scores) {
    std::array<std::uint32_t, wordBits> counts{};
    std::uint32_t anyCount = 0;
    for (size_t bit = 0; bit < scores.size(); ++bit) {
      const score::Score own = scores[bit];
      const bool isWon = own > score::noMoveLeft;
      const bool isLost = own >= score::lost && own < score::endless;
      wins |= Word{isWon} << bit;
      losses |= Word{isLost} << bit;
      endless |= Word{own == score::endless} << bit;
      anyCount |= counts[bit] = isWon ? score::won - own : isLost ? own - score::lost : 0;
    }
    digits = static_cast<size_t>(std::bit_width(anyCount));
    for (size_t digit = 0; digit < digits; ++digit) {
      for (size_t bit = wordBits; bit-- > 0;) moves[digit] = 2 * moves[digit] + (counts[bit] >> digit & 1U);
    }
  }
};

// The table holds only starts, so that its bits can be counted.
Table tableOf(const Rules& rules, std::vector<Scores> sides) {
  const Layout layout(rules);
  Table table = emptyTable(layout);
  for (size_t side = 0; side < sides.size(); ++side) {
    for (const Cell goal : rules.tiles.find(Tile::goal, rules.board)) {
      sides[side][numberOf(rules.board, goal)] = score::unseen;
    }
    const std::span scores = sides[side];
    for (size_t first = 0; first < scores.size(); first += wordBits) {
      const PackedWord packed(scores.subspan(first, std::min(wordBits, scores.size() - first)));
      while (table.moves.size() < packed.digits) table.moves.emplace_back(layout.words());
      for (const Player player : bothPlayers) {
        if (sides.size() > 1 && indexOf(player) != side) continue;
        const size_t word = layout.firstWord(player) + first / wordBits;
        winsOf(table, player)[word] = packed.wins;
        winsOf(table, opponent(player))[word] = packed.losses;
        table.endless[word] = packed.endless;
        for (size_t digit = 0; digit < packed.digits; ++digit) table.moves[digit][word] = packed.moves[digit];
      }
    }
  }
  return table;
}

}  // namespace

std::optional<Table> solveOnePiece(const Rules& rules, const OnProgress& onProgress) {
  if (!onProgress({})) return std::nullopt;
  if (std::optional<Swept> swept = rules.isImpartial() ? sweepOnePiece(rules) : std::nullopt) {
    std::vector<Scores> sides;
    sides.push_back(std::move(swept->scores));
    Table table = tableOf(rules, std::move(sides));
    table.grundy = std::move(swept->grundy);
    return table;
  }
  std::optional<std::vector<Scores>> sides = labelOnePiece(rules, onProgress);
  return sides ? std::optional(tableOf(rules, std::move(*sides))) : std::nullopt;
}

}  // namespace chipboard::lab
