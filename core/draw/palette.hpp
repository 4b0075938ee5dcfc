// The one palette of the canvas, the HTML and the exported figures.
#pragma once

#include <cstdint>

#include "terms/players.hpp"

namespace chipboard {

enum class Theme : std::uint8_t { light, dark };

enum class Role : std::uint8_t {
  page,
  surface,
  control,
  controlHover,
  border,
  ink,
  muted,
  accent,
  onAccent,
  danger,
  cell,
  cellShaded,
  grid,
  drawMark,
  alice,
  aliceMark,
  aliceInk,
  bob,
  bobMark,
  bobInk,
  lightSquare,
  darkSquare,
  reach,
  reachInk,
  whiteChip,
  blackChip,
};

// As 0xRRGGBB.
std::uint32_t colorOf(Role role, Theme theme);

constexpr Role fillOf(Outcome outcome) {
  if (outcome == Outcome::draw) return Role::cell;
  return outcome == Outcome::alice ? Role::alice : Role::bob;
}

// For lines and text that belong to a player.
constexpr Role inkOf(Player player) { return player == Player::alice ? Role::aliceInk : Role::bobInk; }

}  // namespace chipboard
