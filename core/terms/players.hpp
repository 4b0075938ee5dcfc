// The two players, and how a game between them can end.
#pragma once

#include <cstdint>
#include <string_view>

namespace chipboard {

enum class Player : std::uint8_t { alice, bob };
enum class Outcome : std::uint8_t { alice, bob, draw };

constexpr Player opponent(Player player) { return player == Player::alice ? Player::bob : Player::alice; }
constexpr Outcome winFor(Player player) { return player == Player::alice ? Outcome::alice : Outcome::bob; }

// "Alice", "Bob" or "Draw", as the judges spell them.
constexpr std::string_view name(Outcome outcome) {
  if (outcome == Outcome::draw) return "Draw";
  return outcome == Outcome::alice ? "Alice" : "Bob";
}

constexpr std::string_view name(Player player) { return name(winFor(player)); }

}  // namespace chipboard
