// The one colour, letter and name that each result has, in the map, Why, Play, the rounds and the labels.
#pragma once

#include "draw/diagram.hpp"
#include "draw/scene.hpp"
#include "lab/solution.hpp"

namespace chipboard::lab {

struct Shade {
  Role fill = Role::cell;
  Role text = Role::ink;
  std::string_view name = {};
  std::string_view letter = {};  // on a worksheet's key
  std::string_view symbol = {};  // in a text diagram

  // With the number of starts that have this result, if that is known.
  LegendItem legendItem(std::string_view count = {}) const;
  Symbol diagramSymbol() const { return {std::string(symbol), std::string(name)}; }
  bool operator==(const Shade&) const = default;
};

inline constexpr Shade losingShade{Role::losing, Role::onAccent, "Losing for the player to move", "L", "L"};
inline constexpr Shade winningShade{Role::cell, Role::ink, "Winning", "W", "."};

// `mover` is the player to move, in a game that speaks of that player. In any other there is none.
Shade shadeOf(const Value& value, std::optional<Player> mover);
// 0 is losing. The others go from weak to strong, in steps that depend on the largest.
Shade shadeOfGrundy(int64_t number, int64_t largest);
std::vector<LegendItem> grundyLegend(int64_t largest);

}  // namespace chipboard::lab
