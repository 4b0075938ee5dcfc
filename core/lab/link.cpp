#include "lab/link.hpp"

#include "lab/famous.hpp"
#include "lab/move_list.hpp"
#include "lab/tile_keys.hpp"
#include "text/unicode.hpp"

namespace chipboard::lab {
namespace {

constexpr std::string_view keysOfRules =
    "h w b alice bob blocks goals goala goalb tiles meet stuck draws wrap";
constexpr Board usualBoard{8, 8};

void blame(LinkKeys& keys, const std::optional<Mistake>& mistake) {
  if (!mistake) return;
  if (keys.has(mistake->key)) return keys.fail(mistake->key, mistake->cause);
  keys.fail(formatted("{}: {}", mistake->key, mistake->cause));
}

void cellKey(LinkKeys& keys, std::string_view key, Cell& cell) {
  constexpr std::string_view wanted = "a row and a column, as in 2,3";
  std::vector<int64_t> values{cell.row, cell.column};
  keys.numbers(key, values, wanted);
  if (values.size() != 2) return keys.fail(key, formatted("it must be {}", wanted));
  cell = {values[0], values[1]};
}

void movesKey(LinkKeys& keys, std::string_view key, Moves& moves, const Moves& usual) {
  const std::string text = keys.text(key, simplified(moves) == simplified(usual) ? "" : writeMoves(moves));
  if (!keys.isReading()) return;
  const Result<Moves> read = keys.has(key) ? readMoves(text) : usual;
  if (!read) return keys.fail(key, read.error().message);
  moves = *read;
}

void saysKey(LinkKeys& keys, Words& says) {
  const Words usual = Setup().says;
  const std::span written(says.data(), says[2] == usual[2] ? 2U : 3U);
  const std::string text = keys.text("says", says == usual ? "" : joined(written, ","));
  if (!keys.has("says")) return;
  const std::vector<std::string> words = mapped(splitAt(text, ','), trimmed);
  if (words.size() < 2 || words.size() > 3 || !std::ranges::all_of(words, isPlainWord)) {
    return keys.fail(
        "says", formatted("it must be the words for Alice, Bob and, if you like, a draw, as in First,Second; "
                          "each has 1 to {} bytes of plain text",
                          longestWord));
  }
  says = usual;
  std::ranges::copy(words, says.begin());
  for (size_t i = 0; i < says.size(); ++i) {
    if (areSameLetters(says[i], says[(i + 1) % says.size()])) {
      keys.fail("says", "the words for the three outcomes must differ");
    }
  }
}

// Alice's chip starts near the top left. A shared piece starts near the bottom right, where heaps are
// largest.
void placeMissingChip(LinkKeys& keys, Setup& setup) {
  std::vector<Cell> cells = startingCells(setup.rules, Player::alice);
  std::erase(cells, setup.start.b);
  if (cells.empty()) return keys.fail("a: the board has no cell left to start on");
  setup.start.a = setup.rules.hasTwoChips ? cells.front() : cells.back();
}

void boardKeys(LinkKeys& keys, Rules& rules) {
  keys.number("h", rules.board.rows, {1, rules.limits().side});
  keys.number("w", rules.board.columns, {1, rules.limits().side});
}

void rulesKeys(LinkKeys& keys, Rules& rules) {
  movesKey(keys, "alice", rules.alice, chaseMoves(Player::alice));
  movesKey(keys, "bob", rules.bob, rules.hasTwoChips ? chaseMoves(Player::bob) : rules.alice);
  tileKeys(keys, "", rules.tiles, rules.board, lastTileOf(rules));
  keys.word("meet", rules.meet, "mover alice bob blocked");
  keys.word("stuck", rules.stuck, "draw loses wins");
  keys.word("draws", rules.draws, "draw alice bob");
  keys.word("wrap", rules.wrap, "off sides both");
}

void rulesAloneKeys(LinkKeys& keys, Rules& rules) {
  keys.word("pieces", rules.hasTwoChips, "one two");
  boardKeys(keys, rules);
  rulesKeys(keys, rules);
}

}  // namespace

bool isPlainWord(std::string_view word) {
  if (word.empty() || word.size() > longestWord || word.contains(',')) return false;
  while (!word.empty()) {
    if (printable(takeCharacter(word)) == replacementCharacter) return false;
  }
  return true;
}

void setupKeys(LinkKeys& keys, Setup& setup) {
  keys.refuseMisspellingsOf(formatted("{} first origin reads says", keysOfRules));
  const bool readsRules =
      std::ranges::any_of(splitAt(keysOfRules, ' '), [&](auto key) { return keys.has(key); });
  if (readsRules) {
    setup = {.rules = {.board = usualBoard, .hasTwoChips = keys.has("b")}};
  } else if (keys.isReading()) {
    setup = famousGames().front().setup();
  }
  boardKeys(keys, setup.rules);
  cellKey(keys, "a", setup.start.a);
  if (setup.rules.hasTwoChips) cellKey(keys, "b", setup.start.b);
  if (readsRules || !keys.isReading()) rulesKeys(keys, setup.rules);
  keys.word("first", setup.start.toMove, "alice bob");
  keys.number("origin", setup.origin, {0, 1}, 1);
  keys.word("reads", setup.reads, "count lines one");
  saysKey(keys, setup.says);
  if (!keys.isReading() || keys.error()) return;
  blame(keys, findMistake(setup.rules));
  if (readsRules && !keys.has("a")) placeMissingChip(keys, setup);
  blame(keys, findMistake(setup.rules, setup.start));
}

Result<Setup> readSetup(std::string_view link) {
  const Fragment fragment = splitLink(link);
  if (!isOneOf(fragment.game, "lab")) {
    return refuse("In the link, the game is {}: it must be lab, as in #lab?h=8&w=8&alice=king",
                  excerpt(fragment.game));
  }
  LinkKeys keys(fragment.query);
  Setup setup;
  setupKeys(keys, setup);
  if (const std::optional<Error>& error = keys.error()) return std::unexpected(*error);
  return setup;
}

std::string writeSetup(Setup setup) {
  LinkKeys keys;
  setupKeys(keys, setup);
  return "#lab" + keys.written();
}

std::string writeRules(Rules rules) {
  LinkKeys keys;
  rulesAloneKeys(keys, rules);
  return keys.written().substr(1);
}

Rules readRules(std::string_view keys) {
  LinkKeys read(keys);
  Rules rules;
  rulesAloneKeys(read, rules);
  return rules;
}

}  // namespace chipboard::lab
