// The fixed facts about a game: its names, its pieces and the layers of its picture. What it does is in
// two classes of its own, a State and its Answers: see game/state.hpp and game/answers.hpp.
#pragma once

#include <span>

#include "game/state.hpp"

namespace chipboard {

// A part of the picture that gives answers away, and so has a switch. Map has every layer.
struct Layer {
  enum class Kind : std::uint8_t {
    map,    // who wins where
    proof,  // takes the map's place while Why is open
    extra
  };

  Kind kind = Kind::map;
  std::string_view linkKey;
  std::string_view label;  // of its switch
  char key = 0;            // on the keyboard
  bool isInPlay = false;
  bool isInEveryStart = false;

  bool isIn(ModeId mode) const {
    return mode == ModeId::map || (mode == ModeId::play ? isInPlay : isInEveryStart);
  }
};

// A game's first layer is its map.
inline constexpr Layer mapLayer{Layer::Kind::map, "map", "Colours", 'u', true, true};
inline constexpr size_t mapIndex = 0;

constexpr Layer proofLayer(std::string_view linkKey) {
  return {Layer::Kind::proof, linkKey, "Proof", 'k', true};
}

struct Preset {
  std::string_view name;  // what it shows
  Case numbers;
};

struct Game {
  std::string_view id;  // in links and on the command line
  std::string_view title;
  std::string_view fullRules;  // for the help
  std::string_view problemName;
  std::string_view problemUrl;
  // What a link without a position opens. It must never change.
  AnyState (*opening)() = nullptr;

  std::span<const Piece> pieces;     // all that a state can have
  std::string_view piecesName;       // as in "Fit chips"
  std::string_view pieceLabel = {};  // of the choice between the pieces
  std::string_view moveName = {};    // what a move is written as: "column"
  std::span<const Layer> layers;
  bool mapShowsMoves = false;  // the map colours the moves from the start, and not other starts

  // How a judge writes a position, and some examples. A game without one fixed problem has neither.
  const Format* format = nullptr;
  std::span<const Preset> presets = {};
  std::string_view positionKeys = {};  // without a format: a link with a position has one of these
};

}  // namespace chipboard
