// Solvers written from the rules alone. They use nothing of core/ but its names for things.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <vector>

#include "terms/grid.hpp"
#include "terms/players.hpp"

namespace chipboard::naive {

inline std::vector<Cell> cellsOf(Board board) {
  std::vector<Cell> cells;
  for (int64_t row = 1; row <= board.rows; ++row) {
    for (int64_t column = 1; column <= board.columns; ++column) cells.push_back({row, column});
  }
  return cells;
}

inline std::vector<Board> boardsUpTo(int64_t side) {
  std::vector<Board> boards;
  for (const Cell size : naive::cellsOf({side, side})) boards.push_back({size.row, size.column});
  return boards;
}

// Calls visit(alice, bob) for every pair of different cells.
void forEachPair(Board board, const auto& visit) {
  const std::vector<Cell> cells = naive::cellsOf(board);
  for (const Cell alice : cells) {
    for (const Cell bob : cells) {
      if (alice != bob) visit(alice, bob);
    }
  }
}

class Chips {
 public:
  explicit Chips(Board board) : board_(board), known_(static_cast<size_t>(2 * cells() * cells()), unknown) {}

  std::vector<Cell> moves(Cell from, Player player) const {
    const int64_t row = player == Player::alice ? from.row + 1 : from.row - 1;
    std::vector<Cell> targets;
    for (int64_t column = from.column - 1; column <= from.column + 1; ++column) {
      if (row >= 1 && row <= board_.rows && column >= 1 && column <= board_.columns) {
        targets.push_back({row, column});
      }
    }
    return targets;
  }

  Outcome outcome(Cell alice, Cell bob, Player mover = Player::alice) {
    const int aliceScore = score(alice, bob, mover);
    if (aliceScore == 0) return Outcome::draw;
    return aliceScore > 0 ? Outcome::alice : Outcome::bob;
  }

 private:
  static constexpr int unknown = 2;

  int64_t cells() const { return board_.rows * board_.columns; }
  int64_t indexOf(Cell cell) const { return (cell.row - 1) * board_.columns + cell.column - 1; }

  // 1 if Alice wins, -1 if Bob does. On a shared cell, whoever moved last has captured.
  int score(Cell alice, Cell bob, Player mover) {
    const bool isAlice = mover == Player::alice;
    if (alice == bob) return isAlice ? -1 : 1;
    const auto slot = static_cast<size_t>((indexOf(alice) * cells() + indexOf(bob)) * 2 + (isAlice ? 1 : 0));
    if (known_[slot] != unknown) return known_[slot];
    std::vector<int> scores;
    for (const Cell to : moves(isAlice ? alice : bob, mover)) {
      scores.push_back(isAlice ? score(to, bob, Player::bob) : score(alice, to, Player::alice));
    }
    if (scores.empty()) return known_[slot] = 0;
    return known_[slot] = isAlice ? std::ranges::max(scores) : std::ranges::min(scores);
  }

  Board board_;
  std::vector<int> known_;
};

class Guess {
 public:
  explicit Guess(int64_t target) : target_(target) {}

  bool wins(int64_t low, int64_t high, int64_t guess) {
    if (guess == target_) return false;
    return guess > target_ ? !moverWins(low, guess - 1) : !moverWins(guess + 1, high);
  }

  bool moverWins(int64_t low, int64_t high) {
    if (const auto found = known_.find({low, high}); found != known_.end()) return found->second;
    bool result = false;
    for (int64_t guess = low; guess <= high; ++guess) result = result || wins(low, high, guess);
    return known_[{low, high}] = result;
  }

 private:
  int64_t target_;
  std::map<std::pair<int64_t, int64_t>, bool> known_;
};

// The fewest bishop moves to every square that it can get to.
inline std::map<std::pair<int64_t, int64_t>, int> bishopDistances(Cell start, int64_t side = 8,
                                                                  const std::vector<Cell>& blockers = {}) {
  std::map<std::pair<int64_t, int64_t>, int> distances{{{start.row, start.column}, 0}};
  std::vector<Cell> queue{start};
  for (size_t next = 0; next < queue.size(); ++next) {
    const Cell from = queue[next];
    for (const Cell to : naive::cellsOf({side, side})) {
      if (std::abs(to.row - from.row) != std::abs(to.column - from.column)) continue;
      const auto isInTheWay = [&](Cell blocker) {
        const auto isBetween = [](int64_t a, int64_t middle, int64_t b) {
          return (middle - a) * (b - middle) >= 0;
        };
        return std::abs(blocker.row - from.row) == std::abs(blocker.column - from.column) &&
               isBetween(from.row, blocker.row, to.row) && isBetween(from.column, blocker.column, to.column);
      };
      if (std::ranges::any_of(blockers, isInTheWay)) continue;
      if (distances.emplace(std::pair{to.row, to.column}, distances[{from.row, from.column}] + 1).second) {
        queue.push_back(to);
      }
    }
  }
  return distances;
}

}  // namespace chipboard::naive
