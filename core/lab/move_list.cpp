#include "lab/move_list.hpp"

#include "text/number.hpp"
#include "text/unicode.hpp"

namespace chipboard::lab {
namespace {

// Each move with its turns by a right angle.
Moves inFourDirections(const Moves& moves) {
  Moves all;
  for (Move move : moves) {
    for (int turn = 0; turn < 4; ++turn) {
      all.push_back(move);
      move = {move.right, -move.down, move.steps};
    }
  }
  return simplified(all);
}

std::optional<Move> readMove(std::string_view text) {
  const size_t star = text.find('*');
  const std::vector<std::string_view> changes = splitAt(text.substr(0, star), ',');
  if (changes.size() != 2) return std::nullopt;
  const std::optional<int64_t> down = readNumber(trimmed(changes[0]));
  const std::optional<int64_t> right = readNumber(trimmed(changes[1]));
  const std::string_view limit = star == absent ? "1" : trimmed(text.substr(star + 1));
  const std::optional<int64_t> steps = limit.empty() ? Move::unlimited : readNumber(limit);
  if (!down || !right || !steps || *steps < 1) return std::nullopt;
  // No board is large enough to tell a higher limit from none.
  return Move{*down, *right, std::min(*steps, Move::unlimited)};
}

std::string writeMove(Move move) {
  const std::string step = formatted("{},{}", move.down, move.right);
  if (move.steps == Move::unlimited) return step + '*';
  return move.steps == 1 ? step : formatted("{}*{}", step, move.steps);
}

}  // namespace

const std::vector<NamedMoves>& namedMoves() {
  constexpr int64_t far = Move::unlimited;
  static const std::vector<NamedMoves> all{{"queen", inFourDirections({{0, 1, far}, {1, 1, far}})},
                                           {"king", inFourDirections({{0, 1}, {1, 1}})},
                                           {"knight", inFourDirections({{1, 2}, {2, 1}})},
                                           {"rook", inFourDirections({{0, 1, far}})},
                                           {"bishop", inFourDirections({{1, 1, far}})},
                                           {"straight", inFourDirections({{0, 1}})},
                                           {"pass", {Move{}}}};
  return all;
}

Moves chaseMoves(Player player) {
  const int64_t down = player == Player::alice ? 1 : -1;
  return {{down, -1}, {down, 0}, {down, 1}};
}

GroupedMoves groupByName(const Moves& moves) {
  GroupedMoves grouped{.others = simplified(moves)};
  for (const NamedMoves& named : namedMoves()) {
    if (!std::ranges::includes(grouped.others, named.moves)) continue;
    grouped.names.push_back(named.name);
    std::erase_if(grouped.others, [&](Move move) { return std::ranges::binary_search(named.moves, move); });
  }
  return grouped;
}

Result<Moves> readMoves(std::string_view text) {
  const std::string plain = lowerCase(normalized(text));
  Moves moves;
  for (const std::string_view part : splitAt(plain, ';')) {
    const std::string_view word = trimmed(part);
    if (word.empty() || word == "none") continue;
    if (const auto named = std::ranges::find(namedMoves(), word, &NamedMoves::name);
        named != namedMoves().end()) {
      moves.insert(moves.end(), named->moves.begin(), named->moves.end());
    } else if (const std::optional<Move> move = readMove(word)) {
      moves.push_back(*move);
    } else {
      return refuse(
          "{} is no move; write a step as -1,0, a slide as -1,0* or -1,0*3, or one of {}, with ; between "
          "moves",
          excerpt(word), joined(mapped(namedMoves(), &NamedMoves::name), ", "));
    }
  }
  return simplified(moves);
}

std::string writeMoves(const Moves& moves, std::string_view separator) {
  const GroupedMoves grouped = groupByName(moves);
  std::vector<std::string> parts = mapped(grouped.others, writeMove);
  parts.insert(parts.end(), grouped.names.begin(), grouped.names.end());
  return parts.empty() ? "none" : joined(parts, separator);
}

}  // namespace chipboard::lab
