#include "app/mistakes.hpp"

#include "text/format.hpp"

namespace chipboard {

std::vector<Cell> Mistakes::cellsIn(const Document& document) const {
  if (!apply(document)) return {};
  const Piece& piece = game->panel.pieces[document.selected];
  std::vector<Cell> cells;
  for (const Entry& entry : entries) {
    const Cell cell = piece.cellIn(entry.start);
    if (piece.movedTo(document.start, cell) == entry.start) cells.push_back(cell);
  }
  return cells;
}

std::string Mistakes::remarkOn(const Document& document) const {
  const auto entry = std::ranges::find(entries, document.start, &Entry::start);
  if (!apply(document) || entry == entries.end()) return {};
  return say("Your program answered {} here.", answerText(game->format, entry->given));
}

}  // namespace chipboard
