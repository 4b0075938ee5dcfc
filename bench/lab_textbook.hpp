// The baseline for the Lab: retrograde analysis as a textbook has it. There are flat arrays, each cell's list
// of the cells that lead to it, a count of untried moves in every state, and a queue.
// It finds the winner and the moves, but no Grundy numbers or kinds of draw, and lacks meet=blocked.
#pragma once

#include "lab/solution.hpp"
#include "lab/solver/grid.hpp"

namespace chipboard::lab {

class Textbook {
 public:
  explicit Textbook(const Rules& rules)
      : rules_(rules),
        grid_(rules),
        aCells_(static_cast<Index>(grid_.size())),
        bCells_(rules.hasTwoChips ? aCells_ : 1),
        winners_(size_t{2} * aCells_ * bCells_, Outcome::draw),
        untried_(winners_.size()),
        moves_(winners_.size()) {
    queue_.reserve(winners_.size());
    for (const Player player : bothPlayers) listMoves(player);
    for (const Player player : bothPlayers) {
      for (Index a = 0; a < aCells_; ++a) {
        for (Index b = 0; b < bCells_; ++b) start(player, a, b);
      }
    }
    // The queue grows while it is read.
    for (size_t next = 0; next < queue_.size();) tellSources(queue_[next++]);
  }

  Value at(const Position& position) const {
    const auto number = [&](Cell cell) { return static_cast<Index>(numberOf(rules_.board, cell)); };
    const Index state =
        stateOf(position.toMove, number(position.a), rules_.hasTwoChips ? number(position.b) : 0);
    if (winners_[state] == Outcome::draw) return {};
    return {.outcome = winners_[state], .moves = moves_[state]};
  }

 private:
  using Index = std::uint32_t;

  Index stateOf(Player toMove, Index a, Index b) const {
    return ((toMove == Player::alice ? 0 : aCells_) + a) * bCells_ + b;
  }

  bool movesB(Player player) const { return rules_.hasTwoChips && player == Player::bob; }

  void listMoves(Player player) {
    sources_[indexOf(player)].resize(aCells_);
    degrees_[indexOf(player)].resize(aCells_);
    for (Index to = 0; to < aCells_; ++to) {
      for (const lab::Move move : grid_.moves(player)) {
        grid_.follow({-move.down, -move.right, move.steps}, to, [&](size_t from) {
          sources_[indexOf(player)][to].push_back(static_cast<std::uint16_t>(from));
          ++degrees_[indexOf(player)][from];
        });
      }
    }
  }

  void label(Index state, Player winner, int moves) {
    winners_[state] = winFor(winner);
    untried_[state] = 0;
    moves_[state] = static_cast<std::uint16_t>(moves);
    queue_.push_back(state);
  }

  void start(Player toMove, Index a, Index b) {
    const Player moved = opponent(toMove);
    const Index own = movesB(toMove) ? b : a;
    const Index other = movesB(moved) ? b : a;
    if (grid_.tile(own) == Tile::block || grid_.tile(other) == Tile::block) return;
    const Index state = stateOf(toMove, a, b);
    if (rules_.hasTwoChips && a == b) {
      return label(state, winnerOfMeeting(rules_.meet, moved).value_or(moved), 0);
    }
    if (isGoalFor(grid_.tile(other), moved)) return label(state, moved, 0);
    if (isGoalFor(grid_.tile(own), toMove)) return;
    untried_[state] = degrees_[indexOf(toMove)][own];
    if (untried_[state] == 0 && rules_.stuck != Stuck::draw) {
      label(state, rules_.stuck == Stuck::wins ? toMove : moved, 0);
    }
  }

  void tellSources(Index state) {
    const Index b = state % bCells_;
    const Player mover = state / bCells_ < aCells_ ? Player::bob : Player::alice;
    const Index a = state / bCells_ - (mover == Player::bob ? 0 : aCells_);
    const bool wins = winners_[state] == winFor(mover);
    const int moves = moves_[state] + 1;
    const Index first = movesB(mover) ? stateOf(mover, a, 0) : stateOf(mover, 0, b);
    const Index stride = movesB(mover) ? 1 : bCells_;
    for (const Index from : sources_[indexOf(mover)][movesB(mover) ? b : a]) {
      const Index source = first + from * stride;
      if (untried_[source] == 0) continue;
      if (wins || --untried_[source] == 0) label(source, wins ? mover : opponent(mover), moves);
    }
  }

  const Rules& rules_;
  Grid grid_;
  Index aCells_;
  Index bCells_;
  std::array<std::vector<std::vector<std::uint16_t>>, 2> sources_;
  std::array<std::vector<std::uint16_t>, 2> degrees_;
  std::vector<Outcome> winners_;
  std::vector<std::uint16_t> untried_;
  std::vector<std::uint16_t> moves_;
  std::vector<Index> queue_;
};

}  // namespace chipboard::lab
