// A bishop on a board of any size, among blockers. Each function takes time in proportion to the board's
// side, and Routes to its cube.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "bishop/rules.hpp"
#include "draw/camera.hpp"

namespace chipboard::bishop {

// Each column needs a letter.
inline constexpr Interval sides{2, 26};

struct Position {
  int64_t side = board.rows;
  Cell square;
  std::bitset<sides.last * sides.last> blocked = {};

  static size_t indexOf(Cell cell) {
    return static_cast<size_t>((cell.row - 1) * sides.last + cell.column - 1);
  }
  bool contains(Cell cell) const { return Board{side, side}.contains(cell); }
  bool isBlocked(Cell cell) const { return contains(cell) && blocked[indexOf(cell)]; }
  std::vector<Cell> squares() const { return cellsOf(Board{side, side}); }
  std::vector<Cell> blockers() const;
  // Those beyond the board, where a larger one had them. They block nothing.
  std::vector<Cell> spareBlockers() const;

  // How many squares of a diagonal one move reaches. A blocker's own square is not among them.
  int64_t lengthOf(Cell from, Diagonal direction) const;
  int64_t countFrom(Cell from) const;
  // As in chess: "d4".
  std::optional<Cell> squareNamed(std::string_view name) const;

  bool operator==(const Position&) const = default;
};

// The shortest way from the bishop to every square.
class Routes {
 public:
  explicit Routes(const Position& position);

  // Nothing if it never gets there.
  std::optional<int> movesTo(Cell cell) const;
  // From the bishop's own square on; empty if it never gets there.
  std::vector<Cell> to(Cell cell) const;

 private:
  struct Arrival {
    int moves = -1;
    Cell from = {};
  };

  std::vector<Arrival> arrivals_;
};

}  // namespace chipboard::bishop
