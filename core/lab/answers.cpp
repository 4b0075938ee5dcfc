#include "lab/answers.hpp"

#include "terms/sort.hpp"

namespace chipboard::lab {

std::shared_ptr<const GameAnswers> State::answers(const std::shared_ptr<const SolvedTable>& table) const {
  const auto game = std::dynamic_pointer_cast<const SolvedGame>(table);
  if (!game || !game->covers(request())) return nullptr;
  return std::make_shared<const Answers>(shared<State>(), game);
}

const Answers::Ranking& Answers::ranking() const {
  std::string position(name(state_->toMove()));
  for (const Spot& part : state_->parts()) {
    position += formatted(" {} {} {} {}", part[0], part[1], part[2], part[3]);
  }
  return game_->remembered("ranking", position, [this] {
    Ranking all;
    for (const MoveId& move : state_->legalMoves()) all.emplace_back(all.size(), valueAfter(move));
    sortBy(all, [mover = state_->toMove()](const auto& entry) { return -merit(entry.second, mover); });
    return all;
  });
}

MoveId Answers::bestMove() const {
  return ranking().empty() ? MoveId() : state_->legalMoves()[ranking().front().first];
}

std::vector<MoveId> Answers::rankedMoves(size_t most) const {
  const Ranking& all = ranking();
  return mapped<MoveId>(std::span(all).first(std::min(most, all.size())),
                        [this](const auto& entry) { return state_->legalMoves()[entry.first]; });
}

StartCounts Answers::countStarts() const {
  const auto [alice, bob, draw] = game_->counts(state_->toMove());
  return {alice, bob, draw};
}

}  // namespace chipboard::lab
