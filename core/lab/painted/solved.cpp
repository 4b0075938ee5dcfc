#include "lab/painted/solved.hpp"

#include "lab/solver/grid.hpp"

namespace chipboard::lab {

bool SolvedPainted::covers(const SolveRequest& request) const {
  const Rules* rules = request.painted();
  if (rules == nullptr || (request.isSum && !solution_.hasGrundyNumbers())) return false;
  // Tiles that share their cells compare at once, so the last ones that matched stand in for the solution's.
  Rules own = solution_.rules();
  own.tiles = lastCovered_;
  if (own != *rules) return false;
  lastCovered_ = rules->tiles;
  return true;
}

std::optional<Value> SolvedPainted::valueOfStart(const Spot& spot, Player toMove) const {
  const Position position = positionOf(spot, toMove);
  return isStart(solution_.rules(), position) ? std::optional(solution_.at(position)) : std::nullopt;
}

std::string_view SolvedPainted::whyNoGrundyNumbers() const {
  if (solution_.hasGrundyNumbers()) return {};
  return solution_.rules().isImpartial() ? "No Grundy numbers: play can come back to a cell."
                                         : "Grundy numbers need one piece, and the same moves for both.";
}

bool SolvedPainted::dependsOnEdges(const Spot& spot, Player toMove) const {
  const size_t cell = numberOf(solution_.rules().board, Cell{spot[0], spot[1]});
  return cell < changes_.size() && (changes_[cell] >> indexOf(toMove) & 1) != 0;
}

Counts SolvedPainted::counts(Player first) const {
  return remembered("counts", std::string(name(first)), [&] { return solution_.counts(first); });
}

// A round is described by comparing it with the one before.
Counts SolvedPainted::countsByRound(Player first, int64_t round) const {
  return remembered(formatted("round {}", round % 2), formatted("{} {}", first, round),
                    [&] { return solution_.countsByRound(first, round); });
}

int64_t SolvedPainted::finalRound(Player first) const {
  return remembered("final round", std::string(name(first)),
                    [&] { return solution_.longestGame(first).value_or(0) + 1; });
}

int64_t SolvedPainted::largestGrundy() const {
  return remembered("largest", {}, [this] {
    return solution_.hasGrundyNumbers() ? int64_t{std::ranges::max(solution_.table().grundy)} : 0;
  });
}

}  // namespace chipboard::lab
