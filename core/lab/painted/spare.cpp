#include "lab/painted/spare.hpp"

#include <utility>

#include "lab/tile_keys.hpp"

namespace chipboard::lab {
namespace {

constexpr std::string_view sparePrefix = "spare";

void extend(Board& extent, Cell cell) {
  extent = {std::max(extent.rows, cell.row), std::max(extent.columns, cell.column)};
}

}  // namespace

void sortOutSpare(Spare& spare, Rules& rules, Board oldBoard, Labels& labels) {
  const Spare onBoard{oldBoard, std::exchange(rules.tiles, {}), std::exchange(labels, {})};
  for (const Spare& old : {std::exchange(spare, {}), onBoard}) {
    for (const Tile tile : {Tile::block, Tile::goal, Tile::aliceGoal, Tile::bobGoal}) {
      for (const Cell cell : old.tiles.find(tile, old.extent)) {
        // A goal of one player's own becomes everyone's, where the rules have no such goals.
        (rules.board.contains(cell) ? rules.tiles : spare.tiles).set(cell, std::min(tile, lastTileOf(rules)));
        if (!rules.board.contains(cell)) extend(spare.extent, cell);
      }
    }
    for (const auto& [place, label] : old.labels) {
      const Cell cell{place.first, place.second};
      (rules.board.contains(cell) ? labels : spare.labels)[place] = label;
      if (!rules.board.contains(cell)) extend(spare.extent, cell);
    }
  }
}

void spareKeys(LinkKeys& keys, Spare& spare, const Rules& rules) {
  keys.number("spareh", spare.extent.rows, {1, onePieceLimits.side}, 1);
  keys.number("sparew", spare.extent.columns, {1, onePieceLimits.side}, 1);
  tileKeys(keys, sparePrefix, spare.tiles, spare.extent, lastTileOf(rules));
  labelKeys(keys, spare.labels, spare.extent, sparePrefix);
}

}  // namespace chipboard::lab
