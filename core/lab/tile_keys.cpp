#include "lab/tile_keys.hpp"

#include "text/number.hpp"

namespace chipboard::lab {
namespace {

struct TileList {
  std::string_view key;
  Tile tile;
};

constexpr std::array<TileList, 4> tileLists{
    {{"blocks", Tile::block}, {"goals", Tile::goal}, {"goala", Tile::aliceGoal}, {"goalb", Tile::bobGoal}}};

// Lists that are no longer than this stay lists, since people can read and edit those.
constexpr size_t shortLists = 400;

// The compact form takes the cells row by row, as digits in the order of Tile. It packs as many as fit into
// each group of four characters of base64url. Two bits a cell would not fit a board of 256 × 256 into a link.
constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr size_t groupLength = 4;

struct Packing {
  Packing(Board itsBoard, Tile lastTile)
      : board(itsBoard), kinds(static_cast<size_t>(lastTile) + 1), cellsPerGroup(kinds > 3 ? 10 : 15) {}

  int64_t groups() const { return (board.rows * board.columns + cellsPerGroup - 1) / cellsPerGroup; }

  // Past the last cell, this is below the board.
  Cell cell(int64_t group, int64_t place) const {
    const int64_t number = group * cellsPerGroup + place;
    return {number / board.columns + 1, number % board.columns + 1};
  }

  Board board;
  size_t kinds;
  int64_t cellsPerGroup;
};

std::string packTiles(const Tiles& tiles, const Packing& packing) {
  std::string text;
  for (int64_t group = 0; group < packing.groups(); ++group) {
    size_t value = 0;
    for (int64_t place = packing.cellsPerGroup - 1; place >= 0; --place) {
      const Cell cell = packing.cell(group, place);
      value =
          value * packing.kinds + (packing.board.contains(cell) ? static_cast<size_t>(tiles.at(cell)) : 0);
    }
    for (size_t i = 0; i < groupLength; ++i, value /= alphabet.size()) {
      text += alphabet[value % alphabet.size()];
    }
  }
  return text;
}

bool unpackTiles(std::string_view text, Tiles& tiles, const Packing& packing) {
  if (text.size() != static_cast<size_t>(packing.groups()) * groupLength) return false;
  if (text.find_first_not_of(alphabet) != absent) return false;
  for (int64_t group = 0; group < packing.groups(); ++group, text.remove_prefix(groupLength)) {
    size_t value = 0;
    for (size_t i = groupLength; i > 0; --i) value = value * alphabet.size() + alphabet.find(text[i - 1]);
    for (int64_t place = 0;
         place < packing.cellsPerGroup && packing.board.contains(packing.cell(group, place)); ++place) {
      tiles.set(packing.cell(group, place), static_cast<Tile>(value % packing.kinds));
      value /= packing.kinds;
    }
    if (value != 0) return false;
  }
  return true;
}

// A cell in two lists is a block if either says so, and otherwise a goal for all whom they name.
Tile overlaid(Tile old, Tile added) {
  if (old == Tile::empty || old == added) return added;
  return old == Tile::block || added == Tile::block ? Tile::block : Tile::goal;
}

void readList(LinkKeys& keys, const std::string& key, Tile tile, Tiles& tiles, Board board) {
  const std::string text = keys.text(key);
  const std::vector<std::string_view> numbers = splitAt(text, ',');
  for (size_t i = 0; i < numbers.size(); i += 2) {
    const std::optional<int64_t> row = readNumber(trimmed(numbers[i]));
    const std::optional<int64_t> column =
        i + 1 < numbers.size() ? readNumber(trimmed(numbers[i + 1])) : std::nullopt;
    if (!row || !column) {
      return keys.fail(key, "it must give a row and a column for each cell, as in 2,3,2,4");
    }
    const Cell cell{*row, *column};
    if (!board.contains(cell)) {
      return keys.fail(key, formatted("{} is off the board of {} by {}", cell, board.rows, board.columns));
    }
    tiles.set(cell, overlaid(tiles.at(cell), tile));
  }
}

// One for each of tileLists, or nothing if the compact form is shorter.
std::optional<std::vector<std::string>> listsOf(const Tiles& tiles, const Packing& packing) {
  const size_t room = std::max(shortLists, static_cast<size_t>(packing.groups()) * groupLength);
  std::vector<std::string> lists;
  size_t length = 0;
  for (const TileList list : tileLists) {
    std::string& text = lists.emplace_back();
    for (const Cell cell : tiles.find(list.tile, packing.board)) {
      text += formatted("{}{},{}", text.empty() ? "" : ",", cell.row, cell.column);
      if (length + text.size() > room) return std::nullopt;
    }
    length += text.size();
  }
  return lists;
}

}  // namespace

void tileKeys(LinkKeys& keys, std::string_view prefix, Tiles& tiles, Board board, Tile lastTile) {
  const auto named = [&](std::string_view key) { return formatted("{}{}", prefix, key); };
  const Packing packing(board, lastTile);
  if (keys.isReading()) {
    const std::string packed = keys.text(named("tiles"));
    if (!packed.empty() && !unpackTiles(packed, tiles, packing)) {
      keys.fail(named("tiles"),
                "it does not fit this board; the link may be cut off, or h, w or b was changed");
    }
    for (const TileList list : tileLists) readList(keys, named(list.key), list.tile, tiles, board);
  } else if (const auto lists = listsOf(tiles, packing)) {
    for (size_t i = 0; i < lists->size(); ++i) keys.text(named(tileLists[i].key), (*lists)[i]);
  } else {
    keys.text(named("tiles"), packTiles(tiles, packing));
  }
}

}  // namespace chipboard::lab
