#include "lab/link.hpp"

#include "lab/famous.hpp"
#include "lab/move_list.hpp"
#include "lab/tile_keys.hpp"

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

// One piece may be several.
void piecesKey(LinkKeys& keys, Setup& setup) {
  if (setup.rules.hasTwoChips) return cellKey(keys, "a", setup.start.a);
  constexpr std::string_view wanted =
      "a row and a column, as in 2,3, and the same again for each further piece";
  std::vector<int64_t> values;
  for (const Spot& part : setup.parts()) values.insert(values.end(), {part[0], part[1]});
  keys.numbers("a", values, wanted);
  if (values.empty() || values.size() % 2 != 0) return keys.fail("a", formatted("it must be {}", wanted));
  Parts parts;
  for (size_t i = 0; i < values.size(); i += 2) parts.push_back({values[i], values[i + 1]});
  setup.setParts(parts);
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

void refuseMisspellings(LinkKeys& keys) {
  keys.refuseMisspellingsOf(formatted("{} rules first origin reads case says", keysOfRules));
}

}  // namespace

Parts Setup::parts() const {
  Parts all{spotOf(start)};
  for (const Cell cell : morePieces) all.push_back({cell.row, cell.column});
  return all;
}

void Setup::setParts(const Parts& parts) {
  start = positionOf(parts.front(), start.toMove);
  morePieces =
      mapped<Cell>(std::span(parts).subspan(1), [](const Spot& part) { return Cell{part[0], part[1]}; });
}

std::optional<Mistake> findMistake(const Setup& setup) {
  std::optional<Mistake> mistake = findMistake(setup.rules);
  for (const Spot& part : setup.parts()) {
    if (!mistake) mistake = findMistake(setup.rules, positionOf(part, setup.start.toMove));
  }
  return mistake;
}

void rulesAloneKeys(LinkKeys& keys, Rules& rules) {
  keys.word("pieces", rules.hasTwoChips, "one two");
  boardKeys(keys, rules);
  rulesKeys(keys, rules);
}

void refuseKeysOfPaintedRules(LinkKeys& keys) {
  refuseMisspellings(keys);
  for (const std::string_view key : splitAt(keysOfRules, ' ')) {
    if (keys.has(key) && !isOneOf(key, "stuck draws")) {
      keys.fail(key, "that key is for painted rules, and these are written");
    }
  }
  if (keys.has("a")) keys.fail("a", "with written rules, the position's key is at");
}

void setupKeys(LinkKeys& keys, Setup& setup) {
  refuseMisspellings(keys);
  const bool readsRules =
      std::ranges::any_of(splitAt(keysOfRules, ' '), [&](auto key) { return keys.has(key); });
  if (readsRules) {
    setup = {.rules = {.board = usualBoard, .hasTwoChips = keys.has("b")}};
  } else if (keys.isReading()) {
    LinkKeys usual(famousGames().front().keys);
    setupKeys(usual, setup);
  }
  boardKeys(keys, setup.rules);
  piecesKey(keys, setup);
  if (setup.rules.hasTwoChips) cellKey(keys, "b", setup.start.b);
  if (readsRules || !keys.isReading()) rulesKeys(keys, setup.rules);
  keys.word("first", setup.start.toMove, "alice bob");
  keys.number("origin", setup.origin, {0, 1}, 1);
  formatKeys(keys, setup.format, setup.request().numbering());
  if (!keys.isReading() || keys.error()) return;
  blame(keys, findMistake(setup.rules));
  if (readsRules && !keys.has("a")) placeMissingChip(keys, setup);
  blame(keys, findMistake(setup));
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

}  // namespace chipboard::lab
