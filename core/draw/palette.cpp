#include "draw/palette.hpp"

#include <algorithm>
#include <array>

namespace chipboard {
namespace {

// The three outcomes differ in lightness too, so that they survive greyscale.
constexpr std::array<Swatch, 33> swatches{{
    {Role::page, "page", 0xFAF9F6, 0x14161A},
    {Role::surface, "surface", 0xFFFFFF, 0x1C1F25},
    {Role::control, "control", 0xF0EEE9, 0x2A2E36},
    {Role::controlHover, "control-hover", 0xE2DFD8, 0x383D47},
    {Role::border, "border", 0xD9D6CE, 0x3A3F49},
    {Role::ink, "ink", 0x1D2026, 0xECEDEF},
    {Role::muted, "muted", 0x5A5F69, 0xADB2BC},
    {Role::accent, "accent", 0x2B303A, 0xE3E5E9},
    {Role::onAccent, "on-accent", 0xFFFFFF, 0x14161A},
    {Role::danger, "danger", 0xB3162B, 0xFF909C},
    {Role::cell, "cell", 0xEAE8E1, 0x272B32},
    {Role::cellShaded, "cell-shaded", 0xD0CCC1, 0x434955},
    {Role::drawMark, "draw-mark", 0xB9B5AA, 0x565C68},
    {Role::alice, "alice", 0xF6AE5A, 0xE59436},
    {Role::aliceMark, "alice-mark", 0xB85C00, 0xF0A04B},
    {Role::aliceInk, "alice-ink", 0x8F4300, 0xFFC482},
    {Role::bob, "bob", 0x3672D2, 0x2F67B8},
    {Role::bobTint, "bob-tint", 0xBBD2F7, 0x24426F},
    {Role::bobMark, "bob-mark", 0x2563C9, 0x7FB0F5},
    {Role::bobInk, "bob-ink", 0x17489A, 0xA3C8FF},
    {Role::losing, "losing", 0x5B3FA8, 0xB9A2F7},
    {Role::grundy1, "grundy-1", 0xEDE5CB, 0x2A3138},
    {Role::grundy2, "grundy-2", 0xC9E0C0, 0x24474D},
    {Role::grundy3, "grundy-3", 0x9CD0B9, 0x225E62},
    {Role::grundy4, "grundy-4", 0x66B5AE, 0x24746F},
    {Role::grundy5, "grundy-5", 0x2E7F8C, 0x3A9A82},
    {Role::grundy6, "grundy-6", 0x235F7E, 0x62B685},
    {Role::lightSquare, "light-square", 0xF1EEE6, 0x454B57},
    {Role::darkSquare, "dark-square", 0xCFCABD, 0x272B32},
    {Role::reach, "reach", 0xA5DCC8, 0x24695A},
    {Role::reachInk, "reach-ink", 0x0B5C49, 0x8FE6CB},
    {Role::whiteChip, "white-chip", 0xFFFFFF, 0xFFFFFF},
    {Role::blackChip, "black-chip", 0x15171C, 0x0B0C0F},
}};

static_assert(std::ranges::is_sorted(swatches, {}, &Swatch::role) && swatches.back().role == Role::blackChip);

}  // namespace

std::span<const Swatch> palette() { return swatches; }

std::uint32_t colorOf(Role role, Theme theme) {
  const Swatch& swatch = swatches[static_cast<std::size_t>(role)];
  if (theme == Theme::paper && role == Role::page) return 0xFFFFFF;
  return theme == Theme::dark ? swatch.dark : swatch.light;
}

}  // namespace chipboard
