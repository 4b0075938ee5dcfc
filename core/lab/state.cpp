#include "lab/state.hpp"

#include <set>

#include "text/number.hpp"

namespace chipboard::lab {

const std::vector<MoveId>& State::legalMoves() const {
  if (!legalMoves_) legalMoves_ = listMoves();
  return *legalMoves_;
}

bool State::isLegal(const MoveId& move) const { return std::ranges::count(legalMoves(), move) > 0; }

// A piece's own cell is where the user picks it up and puts it back. So a pass has only its button.
const std::vector<Arrow>& State::arrows(size_t selectedPiece) const {
  const auto [entry, isNew] = arrows_.try_emplace(selectedPiece);
  std::vector<Arrow>& all = entry->second;
  if (!isNew) return all;
  std::set<std::pair<int64_t, int64_t>> taken;
  for (const bool isOfSelected : {true, false}) {
    for (const MoveId& move : legalMoves()) {
      if ((pieceMovedBy(move) == selectedPiece) != isOfSelected) continue;
      for (Arrow& arrow : arrowsOf(*this, move)) {
        if (arrow.to != arrow.from && taken.emplace(arrow.to.row, arrow.to.column).second) {
          all.push_back(std::move(arrow));
        }
      }
    }
  }
  return all;
}

std::optional<MoveId> State::moveOf(size_t piece, Cell cell) const {
  for (const Arrow& arrow : arrows(piece)) {
    if (arrow.to == cell) return arrow.move;
  }
  return std::nullopt;
}

std::optional<Cell> State::targetOf(const MoveId& move) const {
  const std::vector<Arrow> own = arrowsOf(*this, move);
  return own.empty() ? std::nullopt : std::optional(own.front().to);
}

Block State::legalMovesBlock() const {
  const auto all = mapped<Cell>(arrows(0), &Arrow::to);
  if (all.empty()) return blockOf(cellOf(movingPiece().value_or(0)));
  const auto [top, bottom] = std::ranges::minmax(all, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(all, {}, &Cell::column);
  return {{top.row, bottom.row}, {left.column, right.column}};
}

// Of many, these are spread evenly, and a pass is always among them. Once there is no move, a blank button
// keeps their row open.
std::vector<MoveId> State::offeredMoves() const {
  constexpr size_t most = 4;
  std::vector<MoveId> all = legalMoves();
  if (all.empty()) return {MoveId()};
  const auto passes = [this](const MoveId& move) { return isPass(move); };
  const auto firstPass = std::ranges::find_if(all, passes);
  const std::optional<MoveId> pass = firstPass != all.end() ? std::optional(*firstPass) : std::nullopt;
  std::erase_if(all, passes);
  const size_t others = all.size();
  std::vector<MoveId> offered(std::min(others, most));
  for (size_t i = 0; i < offered.size(); ++i) {
    offered[i] = all[others > most ? i * (others - 1) / (most - 1) : i];
  }
  if (pass) offered.push_back(*pass);
  return offered;
}

std::string State::describeLegalMoves() const {
  constexpr size_t most = 8;
  const std::vector<MoveId>& all = legalMoves();
  const std::string listed =
      joined(mapped(std::span(all).first(std::min(all.size(), most)), writeMoveId), ", ");
  return all.size() > most ? formatted("one of {} and {} more", listed, all.size() - most)
                           : formatted("one of {}", listed);
}

std::optional<MoveId> State::readMove(std::string_view text) const {
  MoveId move;
  for (const std::string_view part : splitAt(text, '.')) {
    const std::optional<int64_t> number = readNumber(part);
    if (!number) return std::nullopt;
    move.push_back(*number);
  }
  return move.empty() ? std::nullopt : std::optional(move);
}

}  // namespace chipboard::lab
