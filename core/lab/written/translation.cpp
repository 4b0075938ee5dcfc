#include "lab/written/translation.hpp"

#include "lab/written/state.hpp"

namespace chipboard::lab {
namespace {

struct Axis {
  std::string_view name;
  Interval range;
  int64_t Move::* step;
};

// "x", "x - 2" or "x + 2 * t"
std::string changeOf(const Axis& axis, Move move) {
  const int64_t step = move.*axis.step;
  if (step == 0) return std::string(axis.name);
  const std::string amount = move.steps == 1       ? decimal(std::abs(step))
                             : std::abs(step) == 1 ? "t"
                                                   : formatted("{} * t", std::abs(step));
  return formatted("{} {} {}", axis.name, step < 0 ? '-' : '+', amount);
}

// A slide that goes down in a number cannot be longer than that number.
std::string loopOf(std::span<const Axis> axes, Move move) {
  if (move.steps == 1) return {};
  std::vector<std::string> limits;
  int64_t longest = move.steps;
  for (const Axis& axis : axes) {
    if (move.*axis.step < 0) limits.emplace_back(axis.name);
    if (move.*axis.step > 0) longest = std::min(longest, axis.range.size());
  }
  if (longest != Move::unlimited) limits = {decimal(longest)};
  return " for t in 1.." + (limits.size() == 1 ? limits[0] : formatted("min({})", joined(limits, ", ")));
}

}  // namespace

std::optional<std::string> writeAsRules(const Rules& rules, int64_t origin) {
  if (rules.hasTwoChips || !rules.tiles.isEmpty() || rules.wrap != Wrap::off) return std::nullopt;
  Moves all = rules.alice;
  all.insert(all.end(), rules.bob.begin(), rules.bob.end());
  std::vector<Axis> axes{{"x", {origin, origin + rules.board.rows - 1}, &Move::down},
                         {"y", {origin, origin + rules.board.columns - 1}, &Move::right}};
  if (rules.board.rows == 1 && std::ranges::count(all, 0, &Move::down) == std::ssize(all)) {
    axes.erase(axes.begin());
  }

  // The end of a range is no wall, so the far edges need a condition if a move leads towards them.
  std::vector<std::string> walls;
  for (const Axis& axis : axes) {
    if (std::ranges::any_of(all, [&](Move move) { return move.*axis.step > 0; })) {
      walls.push_back(formatted("{} <= {}", axis.name, axis.range.last));
    }
  }
  const auto rangeOf = [](const Axis& axis) {
    return formatted("{} in {}..{}", axis.name, axis.range.first, axis.range.last);
  };
  std::string text =
      joined(mapped(axes, rangeOf), ", ") + (walls.empty() ? "" : " if " + joined(walls, " and "));
  for (const Player player : {Player::alice, Player::bob}) {
    for (const Move move : rules.moves(player)) {
      text += formatted("\n{}-> {}{}", rules.isImpartial() ? "" : formatted("{} ", player),
                        joined(mapped(axes, [move](const Axis& axis) { return changeOf(axis, move); }), ", "),
                        loopOf(axes, move));
    }
    if (rules.isImpartial()) break;
  }
  return text;
}

Result<AnyState> asWritten(const Setup& setup) {
  const Result<AnyState> bare = WrittenState::of(writeAsRules(setup.rules, setup.origin).value_or(""));
  if (!bare) return WrittenState::of("n in 0..59\n-> n - t for t in (1, 3, 4)");
  const std::shared_ptr<const State> state = bare->as<State>();
  Settings settings{setup.start.toMove, setup.rules.stuck, setup.rules.draws, setup.format};
  settings.format.fit(state->numbering());
  const Numbering painted = setup.request().numbering();
  const auto convert = [&](const Spot& part) {
    return state->numbering().names.size() == 1 ? Spot{painted.told(part)[1]} : painted.told(part);
  };
  return state->withSettings(settings).as<State>()->withParts(mapped<Spot>(setup.parts(), convert));
}

}  // namespace chipboard::lab
