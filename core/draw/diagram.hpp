// A board as plain text, for terminals and forum posts. It is built up in layers, like a Scene.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/camera.hpp"

namespace chipboard {

struct Symbol {
  std::string text;     // ASCII
  std::string meaning;  // for the key; empty if it needs none
};

// A large board keeps only its edges and the surroundings of its landmarks; dots mark what is left out.
// The key is made from the symbols that end up in the text, so it can name nothing else.
class Diagram {
 public:
  using Filling = std::function<std::optional<Symbol>(Cell)>;

  explicit Diagram(Grid grid) : grid_(std::move(grid)) {}

  // Covers what was there before, wherever it has a symbol.
  void fill(Filling filling) { fillings_.push_back(std::move(filling)); }
  // Adds to the symbols, and covers none.
  void annotate(Filling annotation) { annotation_ = std::move(annotation); }
  void keep(Cell landmark) { landmarks_.push_back(landmark); }
  void put(Cell landmark, const Symbol& symbol);
  // A line below the board that marks these columns.
  void underline(Interval columns, std::string label) { bars_.emplace_back(columns, std::move(label)); }
  void note(std::string sentence) { notes_.push_back(std::move(sentence)); }

  std::string text() const;

 private:
  std::vector<int64_t> linesToShow(int64_t size, int64_t Cell::* axis) const;
  Symbol symbolAt(Cell cell) const;

  Grid grid_;
  std::vector<Filling> fillings_;
  Filling annotation_;
  std::vector<Cell> landmarks_;
  std::vector<std::pair<Interval, std::string>> bars_;
  std::vector<std::string> notes_;
};

}  // namespace chipboard
