#include "lab/shades.hpp"

#include "text/format.hpp"

namespace chipboard::lab {
namespace {

constexpr std::array grundyRoles{Role::grundy1, Role::grundy2, Role::grundy3,
                                 Role::grundy4, Role::grundy5, Role::grundy6};

// Few numbers take steps that lie apart.
size_t stepOf(int64_t number, int64_t largest) {
  const int64_t steps = std::ssize(grundyRoles);
  if (largest > steps) return static_cast<size_t>((number - 1) * steps / largest);
  return static_cast<size_t>((number - 1) * (largest <= 3 ? 2 : 1));
}

}  // namespace

LegendItem Shade::legendItem(std::string_view count) const {
  const std::string ending = count.empty() ? "" : formatted(": {}", count);
  return {.label = formatted("{}{}", name, ending),
          .role = fill,
          .shortLabel = *this == losingShade ? "Losing" + ending : ""};
}

Shade shadeOf(const Value& value, std::optional<Player> mover) {
  const bool isEndless = value.ending == Ending::endless;
  if (value.outcome == Outcome::draw) {
    const std::string_view name = isEndless ? "Draw: endless play" : "Draw: no move left";
    // Where the winning cells are the neutral ones, the draws need other colours.
    if (mover) return {isEndless ? Role::reach : Role::drawMark, Role::ink, name, "D", isEndless ? "e" : "d"};
    return {isEndless ? Role::cellShaded : Role::cell, Role::ink, name, "D", "."};
  }
  if (mover) return value.outcome == winFor(*mover) ? winningShade : losingShade;
  return value.outcome == Outcome::alice ? Shade{Role::alice, textOn(value.outcome), "Alice wins", "A", "a"}
                                         : Shade{Role::bob, textOn(value.outcome), "Bob wins", "B", "b"};
}

Shade shadeOfGrundy(int64_t number, int64_t largest) {
  if (number == 0) return losingShade;
  const size_t step = stepOf(number, std::max(number, largest));
  return {grundyRoles[step], step >= 4 ? Role::onAccent : Role::ink};
}

std::vector<LegendItem> grundyLegend(int64_t largest) {
  std::vector<LegendItem> items{{"0: losing", LegendItem::Sample::tile, losingShade.fill}};
  for (int64_t first = 1, last = 1; first <= largest; first = ++last) {
    while (last < largest && stepOf(last + 1, largest) == stepOf(first, largest)) ++last;
    items.push_back({.label = first == last ? decimal(first) : formatted("{} to {}", first, last),
                     .role = shadeOfGrundy(first, largest).fill,
                     .shortLabel = first == last ? "" : formatted("{}+", first)});
  }
  return items;
}

}  // namespace chipboard::lab
