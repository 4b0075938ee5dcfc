// What a smaller board has no room for. It plays no part in the game, and comes back when the board grows.
#pragma once

#include "lab/labels.hpp"
#include "lab/rules.hpp"

namespace chipboard::lab {

struct Spare {
  Board extent;  // a board that holds all of it
  Tiles tiles = {};
  Labels labels = {};

  bool operator==(const Spare&) const = default;
};

// Moves paint and labels to where they belong now that the rules have another board, or other pieces.
void sortOutSpare(Spare& spare, Rules& rules, Board oldBoard, Labels& labels);
// The keys of the paint and the labels once more, each with "spare" before it.
void spareKeys(LinkKeys& keys, Spare& spare, const Rules& rules);

}  // namespace chipboard::lab
