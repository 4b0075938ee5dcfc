// All that a link holds, and all that undo restores.
#pragma once

#include "draw/camera.hpp"
#include "game/line.hpp"

namespace chipboard {

struct Game;

enum class Mode : std::uint8_t { setup, play, pairs };
// Whom the user plays. The other side plays perfectly.
enum class Side : std::uint8_t { alice, bob, both, watch };

struct Document {
  const Game* game = nullptr;
  Case start{};
  Mode mode = Mode::setup;
  size_t selected = 0;                // one of the game's pieces
  std::array<int64_t, 8> settings{};  // the game's own, in the order it lists them
  bool answersHidden = false;
  std::optional<View> view;  // once the user has panned or zoomed

  Side side = Side::alice;
  Line line;         // empty outside Play
  int64_t step = 0;  // how many of its moves are shown

  State stateAt(int64_t moves) const;
  State state() const { return stateAt(step); }
  bool userPlays(Player player) const { return side != (player == Player::alice ? Side::bob : Side::alice); }
  bool isUsersTurn() const;
  Grid grid() const;

  bool operator==(const Document&) const = default;
};

}  // namespace chipboard
