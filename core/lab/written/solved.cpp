#include "lab/written/solved.hpp"

namespace chipboard::lab {

bool SolvedWritten::covers(const SolveRequest& request) const {
  const written::Rules* rules = request.written();
  return rules != nullptr && areSame(*rules, solution_.rules()) &&
         (!request.isSum || solution_.hasGrundyNumbers()) &&
         std::ranges::all_of(request.further,
                             [&](const Spot& spot) { return solution_.at(spot, request.first).has_value(); });
}

std::string_view SolvedWritten::whyNoGrundyNumbers() const {
  if (solution_.hasGrundyNumbers()) return {};
  return solution_.rules().isImpartial() ? "No Grundy numbers: play can come back to a position."
                                         : "Grundy numbers need the same moves for both.";
}

const SolvedWritten::Tally& SolvedWritten::tally(Player first) const {
  return remembered("tally", std::string(name(first)), [&] {
    Tally made{{}, {{}}};
    written::forEachWithin(solution_.rules().ranges, [&](const Spot& start) {
      const std::optional<Value> value = solution_.at(start, first);
      if (!value) return true;
      ++(value->outcome == Outcome::alice ? made.all.alice
         : value->outcome == Outcome::bob ? made.all.bob
                                          : made.all.draw);
      if (value->ending != Ending::win) return true;
      const auto round = static_cast<size_t>(value->moves.value_or(0));
      if (round >= made.wonBy.size()) made.wonBy.resize(round + 1);
      ++made.wonBy[round][static_cast<size_t>(value->outcome)];
      return true;
    });
    for (size_t round = 1; round < made.wonBy.size(); ++round) {
      for (const size_t player : {0U, 1U}) made.wonBy[round][player] += made.wonBy[round - 1][player];
    }
    return made;
  });
}

Counts SolvedWritten::countsByRound(Player first, int64_t round) const {
  const auto& [all, wonBy] = tally(first);
  if (round < 0) return {.draw = all.total()};
  const auto [alice, bob] = wonBy[std::min(static_cast<size_t>(round), wonBy.size() - 1)];
  return {alice, bob, all.total() - alice - bob};
}

int64_t SolvedWritten::largestGrundy() const {
  return remembered("largest", {}, [this] {
    int64_t largest = 0;
    written::forEachWithin(solution_.rules().ranges, [&](const Spot& start) {
      largest = std::max(largest, solution_.grundy(start).value_or(0));
      return true;
    });
    return largest;
  });
}

}  // namespace chipboard::lab
