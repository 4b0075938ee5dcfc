#include "lab/language/position_index.hpp"
#include "lab/solver/score.hpp"

namespace chipboard::lab::written {

Solution::Solution(Rules rules, Table table)
    : rules_(std::move(rules)),
      table_(std::move(table)),
      index_(std::make_shared<const PositionIndex>(table_.box, table_.beyond)) {}

std::optional<Solution> Solution::from(Rules rules, Table table) {
  if (table.box.size() != rules.ranges.size()) return std::nullopt;
  Solution solution(std::move(rules), std::move(table));
  const auto& [box, scores, grundy, beyond] = solution.table_;
  const size_t positions = solution.index_->size(beyond);
  const bool fits = scores.size() == positions * (solution.isImpartial_ ? 1 : 2) &&
                    (grundy.empty() || grundy.size() == positions);
  return fits ? std::optional(std::move(solution)) : std::nullopt;
}

std::optional<Value> Solution::at(const Position& position, Player toMove) const {
  const std::optional<PositionIndex::Index> index = index_->find(position, table_.beyond);
  if (!index) return std::nullopt;
  const score::Score own = table_.scores[isImpartial_ ? *index : 2 * *index + static_cast<unsigned>(toMove)];
  if (own == score::unseen) return std::nullopt;
  Value value = score::valueOf(own, toMove, rules_.draws);
  if (hasSplits_) value.moves.reset();
  return value;
}

std::optional<int64_t> Solution::grundy(const Position& position) const {
  const std::optional<PositionIndex::Index> index = index_->find(position, table_.beyond);
  if (!hasGrundyNumbers() || !index || table_.scores[*index] == score::unseen) return std::nullopt;
  return table_.grundy[*index];
}

Counts Solution::counts(Player first) const {
  std::array<int64_t, 3> byOutcome{};
  forEachWithin(rules_.ranges, [&](const Position& start) {
    if (const std::optional<Value> value = at(start, first)) ++byOutcome[static_cast<size_t>(value->outcome)];
    return true;
  });
  return {byOutcome[0], byOutcome[1], byOutcome[2]};
}

}  // namespace chipboard::lab::written
