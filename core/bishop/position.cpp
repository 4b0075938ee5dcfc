#include "bishop/position.hpp"

#include "text/format.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace chipboard::bishop {

std::vector<Cell> Position::blockers() const {
  std::vector<Cell> all = squares();
  std::erase_if(all, [this](Cell cell) { return !isBlocked(cell); });
  return all;
}

std::vector<Cell> Position::spareBlockers() const {
  std::vector<Cell> all = cellsOf(Board{sides.last, sides.last});
  std::erase_if(all, [this](Cell cell) { return contains(cell) || !blocked[indexOf(cell)]; });
  return all;
}

int64_t Position::lengthOf(Cell from, Diagonal direction) const {
  int64_t steps = 0;
  while (contains(direction.from(from, steps + 1)) && !isBlocked(direction.from(from, steps + 1))) ++steps;
  return steps;
}

int64_t Position::countFrom(Cell from) const {
  int64_t count = 0;
  for (const Diagonal direction : diagonals) count += lengthOf(from, direction);
  return count;
}

std::optional<Cell> Position::squareNamed(std::string_view name) const {
  if (name.size() < 2 || !isAsciiLetter(name[0]) || !isDigit(name[1])) return std::nullopt;
  const Cell cell{side + 1 - readNumber(name.substr(1)).value_or(0), toLower(name[0]) - 'a' + 1};
  return contains(cell) ? std::optional(cell) : std::nullopt;
}

Routes::Routes(const Position& position) : arrivals_(position.blocked.size()) {
  arrivals_[Position::indexOf(position.square)].moves = 0;
  std::vector<Cell> queue{position.square};
  for (size_t next = 0; next < queue.size(); ++next) {
    const Cell from = queue[next];
    // In this order an empty board gets the routes of turningSquare().
    for (const Diagonal direction : {Diagonal{1, 1}, Diagonal{-1, -1}, Diagonal{1, -1}, Diagonal{-1, 1}}) {
      for (int64_t steps = position.lengthOf(from, direction); steps > 0; --steps) {
        Arrival& arrival = arrivals_[Position::indexOf(direction.from(from, steps))];
        if (arrival.moves >= 0) continue;
        arrival = {arrivals_[Position::indexOf(from)].moves + 1, from};
        queue.push_back(direction.from(from, steps));
      }
    }
  }
}

std::optional<int> Routes::movesTo(Cell cell) const {
  const int moves = arrivals_[Position::indexOf(cell)].moves;
  return moves < 0 ? std::nullopt : std::optional(moves);
}

std::vector<Cell> Routes::to(Cell cell) const {
  std::vector<Cell> route(static_cast<size_t>(movesTo(cell).value_or(-1) + 1));
  for (size_t i = route.size(); i > 0; cell = arrivals_[Position::indexOf(cell)].from) route[--i] = cell;
  return route;
}

}  // namespace chipboard::bishop
