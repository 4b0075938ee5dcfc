#include "bishop/game.hpp"

namespace chipboard::bishop {
namespace {

constexpr std::array<std::string_view, 4> directionNames{"up-left", "up-right", "down-left", "down-right"};

}  // namespace

std::string State::cellName(Cell cell) const { return formatted("{}", cell); }

std::string Answers::answer() const { return decimal(state.position.countFrom(state.position.square)); }

std::string Answers::verdict() const {
  const Position& position = state.position;
  return formatted("The bishop reaches {} in one move from {}.",
                   counted(position.countFrom(position.square), "square"), position.square);
}

std::vector<ReasonStep> Answers::reason() const {
  const Position& position = state.position;
  std::vector<std::string> lengths;
  lengths.reserve(diagonals.size());
  std::vector<std::string> blockers;
  for (size_t i = 0; i < diagonals.size(); ++i) {
    const int64_t steps = position.lengthOf(position.square, diagonals[i]);
    lengths.push_back(formatted("{} {}", steps, directionNames[i]));
    const Cell beyond = diagonals[i].from(position.square, steps + 1);
    if (position.isBlocked(beyond)) blockers.push_back(state.cellName(beyond));
  }
  const std::string ends =
      blockers.empty() ? "at the edge"
                       : formatted("at the edge, or just before the blocker on {}", joined(blockers, " or "));
  return {{"Which ways it goes",
           formatted("From {} the bishop slides along four diagonals.", state.cellName(position.square)),
           "Which ways can the bishop go?"},
          {"Where each ends", formatted("Each ends {}. Their lengths are {}.", ends, joined(lengths, ", ")),
           "How long is each diagonal?"},
          {"How many in all",
           formatted("No square is on two of them, so they add up: {}.", sumOfLengths(position)),
           "How many squares is that in all?"}};
}

std::string Answers::remark() const {
  return state.routeEnd ? formatted("To {}.", tip(0, *state.routeEnd)) : "";
}

std::string Answers::tip(size_t /*selectedPiece*/, Cell to) const {
  const Position& position = state.position;
  const std::string name = state.cellName(to);
  const std::vector<Cell> route = Routes(position).to(to);
  if (position.isBlocked(to)) return formatted("{}: never, as a blocker stands there", name);
  if (isLight(to) != isLight(position.square)) {
    return formatted("{}: never, as the bishop stays on {} squares", name,
                     isLight(position.square) ? "light" : "dark");
  }
  if (route.empty()) return formatted("{}: never, as blockers cut it off", name);
  if (route.size() == 1) return formatted("{}: no move, as the bishop stands there", name);
  if (route.size() == 2) return formatted("{}: one move, as it is on one of the diagonals", name);
  if (route.size() == 3) {
    return formatted("{}: two moves, by {}, where their diagonals cross", name, route[1]);
  }
  return formatted("{}: {} moves, the first to {}", name, route.size() - 1, route[1]);
}

std::string State::describeRules() const {
  return formatted("In one move, a bishop slides any distance along a diagonal{}.",
                   position.blockers().empty() ? "" : ", up to a blocker");
}

std::string sumOfLengths(const Position& position) {
  const auto length = [&](Diagonal direction) {
    return decimal(position.lengthOf(position.square, direction));
  };
  return formatted("{} = {}", joined(mapped(diagonals, length), " + "), position.countFrom(position.square));
}

}  // namespace chipboard::bishop
