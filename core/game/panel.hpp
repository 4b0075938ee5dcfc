// What can be changed in a game. From this the app makes the ImGui panel, the keys and the link.
#pragma once

#include "game/document.hpp"

namespace chipboard {

// Something to drag. Its place is one or two fields of the case.
struct Piece {
  std::string_view name;
  size_t rowField = noField;  // on a strip
  size_t columnField = 0;

  Cell cellIn(const Case& numbers) const {
    return {rowField == noField ? 1 : numbers[rowField], numbers[columnField]};
  }

  Case movedTo(Case numbers, Cell cell) const {
    if (rowField != noField) numbers[rowField] = cell.row;
    numbers[columnField] = cell.column;
    return numbers;
  }
};

// A choice that is no part of the position. It starts as 0.
struct Setting {
  std::string_view linkKey;
  std::span<const std::string_view> linkWords = {};  // without them it is a number
  int64_t largest = 0;                               // of a number
};

// A row of the panel.
struct Knob {
  enum class Kind : std::uint8_t { field, number, toggle, choice };

  Kind kind = Kind::field;
  size_t index = 0;  // of the field, or else of the setting
  std::string_view label;
  char key = 0;       // a small letter; for a field or number, its capital counts down
  int64_t value = 0;  // as shown; a toggle that starts on has the opposite of its setting
  Interval range = {};
  std::span<const std::string_view> choices = {};
};

struct Panel {
  Case opening;
  std::span<const Case> presets;  // at least one
  std::span<const Piece> pieces;
  std::string_view piecesName;       // "Fit chips"
  std::string_view pieceLabel = {};  // of the choice between them
  std::span<const Setting> settings = {};
  std::vector<Knob> (*knobs)(const Document&);
  // Makes room for a changed field, where the game has a natural way to. The result may be invalid.
  Case (*settle)(Case, size_t changedField) = nullptr;
};

}  // namespace chipboard
