// The Lab's games, solved as their definitions read. It shares no code with the solver, or with its moves.
#pragma once

#include <map>
#include <set>

#include "lab/solution.hpp"

namespace chipboard::lab {

class Naive {
 public:
  explicit Naive(Rules rules) : rules_(std::move(rules)) {
    listStarts();
    for (int64_t round = 0; labelWins(round) || round == 0;) ++round;
    while (labelEndingDraws()) continue;
  }

  const std::vector<Position>& starts() const { return starts_; }

  Value at(const Position& start) const { return valueOf(nodes_[numbers_.at(keyOf(start))]); }
  Value after(const Position& start, Cell move) const { return valueOf(nodes_[nodeAfter(start, move)]); }

  Cell wrapped(Cell to) const {
    while (rules_.wrap != Wrap::off && to.column < 1) to.column += rules_.board.columns;
    while (rules_.wrap == Wrap::both && to.row < 1) to.row += rules_.board.rows;
    if (rules_.wrap != Wrap::off) to.column = (to.column - 1) % rules_.board.columns + 1;
    if (rules_.wrap == Wrap::both) to.row = (to.row - 1) % rules_.board.rows + 1;
    return to;
  }

  std::vector<Cell> targets(const Position& position) const {
    const bool movesB = rules_.hasTwoChips && position.toMove == Player::bob;
    const Cell from = movesB ? position.b : position.a;
    const Cell other = movesB ? position.a : position.b;
    std::map<int64_t, Cell> found;
    for (const Move move : position.toMove == Player::alice ? rules_.alice : rules_.bob) {
      if (move.down == 0 && move.right == 0) found.emplace(keyOf(from), from);
      for (int64_t steps = 1; steps <= move.steps; ++steps) {
        const Cell to = wrapped({from.row + steps * move.down, from.column + steps * move.right});
        if (!rules_.board.contains(to) || to == from || rules_.tiles.at(to) == Tile::block) break;
        if (rules_.hasTwoChips && rules_.meet == Meet::blocked && to == other) break;
        found.emplace(keyOf(to), to);
      }
    }
    std::vector<Cell> cells;
    cells.reserve(found.size());
    for (const auto& [key, cell] : found) cells.push_back(cell);
    return cells;
  }

  // Nothing if the moves differ, or if some cell can be come back to.
  std::optional<std::map<std::pair<int64_t, int64_t>, int64_t>> grundyNumbers() const {
    if (!rules_.isImpartial()) return std::nullopt;
    std::map<std::pair<int64_t, int64_t>, int64_t> numbers;
    for (const Cell goal : rules_.tiles.find(Tile::goal, rules_.board)) numbers[{goal.row, goal.column}] = 0;
    const size_t all = numbers.size() + starts_.size() / 2;
    for (size_t known = all + 1; known != numbers.size();) {
      known = numbers.size();
      for (const Position& start : starts_) {
        if (numbers.contains({start.a.row, start.a.column})) continue;
        std::set<int64_t> reached;
        for (const Cell to : targets(start)) {
          reached.insert(numbers.contains({to.row, to.column}) ? numbers[{to.row, to.column}] : -1);
        }
        int64_t least = 0;
        while (reached.contains(least)) ++least;
        if (!reached.contains(-1)) numbers[{start.a.row, start.a.column}] = least;
      }
    }
    return numbers.size() == all ? std::optional(numbers) : std::nullopt;
  }

 private:
  struct Node {
    Player toMove = Player::alice;
    std::vector<size_t> next = {};
    std::optional<Player> winner = {};
    int64_t moves = 0;
    bool mustEnd = false;
  };

  Value valueOf(const Node& node) const {
    if (node.winner) return {winFor(*node.winner), Ending::win, node.moves};
    Outcome given = Outcome::draw;
    if (rules_.draws != Draws::draw) given = rules_.draws == Draws::alice ? Outcome::alice : Outcome::bob;
    return {given, node.mustEnd ? Ending::noMoveLeft : Ending::endless};
  }

  int64_t keyOf(Cell cell) const { return cell.row * (rules_.board.columns + 1) + cell.column; }

  int64_t keyOf(const Position& at) const {
    const int64_t cells = keyOf(Cell{rules_.board.rows + 1, 0});
    return 2 * (keyOf(at.a) * cells + keyOf(at.b)) + static_cast<int64_t>(at.toMove);
  }

  bool isOwnGoal(Cell cell, Player player) const {
    const Tile tile = rules_.tiles.at(cell);
    return tile == Tile::goal || (tile == Tile::aliceGoal && player == Player::alice) ||
           (tile == Tile::bobGoal && player == Player::bob);
  }

  std::vector<Cell> freeCells(Player player) const {
    std::vector<Cell> cells;
    for (int64_t row = 1; row <= rules_.board.rows; ++row) {
      for (int64_t column = 1; column <= rules_.board.columns; ++column) {
        if (rules_.tiles.at({row, column}) != Tile::block && !isOwnGoal({row, column}, player)) {
          cells.push_back({row, column});
        }
      }
    }
    return cells;
  }

  // The first two nodes are the games that Alice and Bob have won.
  size_t nodeAfter(Position position, Cell to) const {
    const Player mover = position.toMove;
    (rules_.hasTwoChips && mover == Player::bob ? position.b : position.a) = to;
    position.toMove = opponent(mover);
    if (position.a == position.b && rules_.meet != Meet::mover) return rules_.meet == Meet::alice ? 0 : 1;
    if (position.a == position.b || isOwnGoal(to, mover)) return static_cast<size_t>(mover);
    return numbers_.at(keyOf(position));
  }

  void listStarts() {
    for (const Cell a : freeCells(Player::alice)) {
      for (const Cell b : rules_.hasTwoChips ? freeCells(Player::bob) : std::vector<Cell>(1)) {
        if (a != b) starts_.insert(starts_.end(), {{a, b, Player::alice}, {a, b, Player::bob}});
      }
    }
    for (size_t i = 0; i < starts_.size(); ++i) numbers_[keyOf(starts_[i])] = i + 2;
    for (const Position& start : starts_) {
      Node& node = nodes_.emplace_back(start.toMove);
      for (const Cell to : targets(start)) node.next.push_back(nodeAfter(start, to));
    }
  }

  bool labelWins(int64_t round) {
    bool hasGrown = false;
    for (Node& node : nodes_) {
      if (node.winner) continue;
      const auto isWonBy = [&](Player player) {
        return
            [&, player](size_t next) { return nodes_[next].winner == player && nodes_[next].moves < round; };
      };
      if (node.next.empty()) {
        if (rules_.stuck != Stuck::draw) {
          node.winner = rules_.stuck == Stuck::wins ? node.toMove : opponent(node.toMove);
        }
      } else if (std::ranges::any_of(node.next, isWonBy(node.toMove))) {
        node.winner = node.toMove;
      } else if (std::ranges::all_of(node.next, isWonBy(opponent(node.toMove)))) {
        node.winner = opponent(node.toMove);
      }
      node.moves = round;
      hasGrown = hasGrown || node.winner;
    }
    return hasGrown;
  }

  bool labelEndingDraws() {
    bool hasGrown = false;
    for (Node& node : nodes_) {
      if (node.winner || node.mustEnd) continue;
      node.mustEnd = std::ranges::all_of(
          node.next, [&](size_t next) { return nodes_[next].winner || nodes_[next].mustEnd; });
      hasGrown = hasGrown || node.mustEnd;
    }
    return hasGrown;
  }

  Rules rules_;
  std::vector<Position> starts_;
  std::map<int64_t, size_t> numbers_;
  std::vector<Node> nodes_{{.winner = Player::alice}, {.winner = Player::bob}};
};

}  // namespace chipboard::lab
