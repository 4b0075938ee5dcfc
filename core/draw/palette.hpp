// The one palette of the canvas, the HTML and the exported figures.
#pragma once

#include <cstdint>
#include <span>

#include "terms/players.hpp"

namespace chipboard {

// Paper is the light theme on white.
enum class Theme : std::uint8_t { light, dark, paper };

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
  drawMark,
  alice,
  aliceMark,
  aliceInk,
  bob,
  bobTint,
  bobMark,
  bobInk,
  losing,
  grundy1,
  grundy2,
  grundy3,
  grundy4,
  grundy5,
  grundy6,
  lightSquare,
  darkSquare,
  reach,
  reachInk,
  whiteChip,
  blackChip,
};

struct Swatch {
  Role role;
  const char* cssName;  // of the page's variable, without its two dashes
  std::uint32_t light;
  std::uint32_t dark;
};

std::span<const Swatch> palette();

// As 0xRRGGBB.
std::uint32_t colorOf(Role role, Theme theme);

constexpr Role fillOf(Outcome outcome) {
  if (outcome == Outcome::draw) return Role::cell;
  return outcome == Outcome::alice ? Role::alice : Role::bob;
}

// For text on that fill.
constexpr Role textOn(Outcome outcome) {
  if (outcome == Outcome::draw) return Role::muted;
  return outcome == Outcome::alice ? Role::blackChip : Role::whiteChip;
}

// For a player's bar and trail.
constexpr Role markOf(Player player) { return player == Player::alice ? Role::aliceMark : Role::bobMark; }
// For text that belongs to a player.
constexpr Role inkOf(Player player) { return player == Player::alice ? Role::aliceInk : Role::bobInk; }

}  // namespace chipboard
