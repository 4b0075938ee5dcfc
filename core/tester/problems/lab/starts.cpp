#include "tester/problems/lab/starts.hpp"

#include <numeric>
#include <set>

namespace chipboard::lab {

Starts::Starts(std::shared_ptr<const SolvedSetup> game)
    : game_(std::move(game)),
      alices_(smallestFirst(Player::alice)),
      bobs_(game_->setup.rules.hasTwoChips ? smallestFirst(Player::bob) : std::vector<Cell>(1)) {}

std::vector<Cell> Starts::smallestFirst(Player player) const {
  std::vector<Cell> cells = startingCells(game_->setup.rules, player);
  std::ranges::stable_sort(cells, {}, [](Cell cell) { return std::max(cell.row, cell.column); });
  return cells;
}

// A stride that shares no factor with the number of pairs reaches them all, and one near its golden section
// spreads them evenly.
void Starts::scatter(const std::function<bool(const Position&)>& visit) const {
  const size_t pairs = alices_.size() * bobs_.size();
  auto stride = static_cast<size_t>(0.6180339887 * static_cast<double>(pairs));
  while (std::gcd(stride, pairs) != 1) ++stride;
  for (size_t visited = 0, pair = 0; visited < pairs; ++visited, pair = (pair + stride) % pairs) {
    const Position start{alices_[pair / bobs_.size()], bobs_[pair % bobs_.size()], game_->setup.start.toMove};
    if (start.a != start.b && !visit(start)) return;
  }
}

void Starts::addIfStart(std::vector<Case>& cases, const Position& position) const {
  if (isStart(game_->setup.rules, position)) cases.push_back(caseOf(game_->setup, position));
}

Case Starts::any(Random& random) const {
  while (true) {
    const Position start{random.among(alices_), random.among(bobs_)};
    if (start.a != start.b) return caseOf(game_->setup, start);
  }
}

std::vector<Case> Starts::nearest(size_t most, bool isFromLast) const {
  std::vector<Case> cases;
  const auto add = [&](size_t alice, size_t bob) {
    if (alice >= alices_.size() || bob >= bobs_.size() || cases.size() == most) return;
    addIfStart(cases, {alices_[isFromLast ? alices_.size() - 1 - alice : alice],
                       bobs_[isFromLast ? bobs_.size() - 1 - bob : bob]});
  };
  for (size_t next = 0; next < std::max(alices_.size(), bobs_.size()) && cases.size() < most; ++next) {
    for (size_t earlier = 0; earlier < std::min(next, bobs_.size()); ++earlier) add(next, earlier);
    for (size_t earlier = 0; earlier <= next && next < bobs_.size(); ++earlier) add(earlier, next);
  }
  return cases;
}

std::vector<Case> Starts::landmarks(int64_t inset) const {
  const Rules& rules = game_->setup.rules;
  const auto along = [inset](int64_t size) {
    return std::set<int64_t>{1, 1 + inset, (size + 1) / 2, size - inset, size};
  };
  std::vector<Cell> cells;
  for (const int64_t row : along(rules.board.rows)) {
    for (const int64_t column : along(rules.board.columns)) cells.push_back({row, column});
  }
  std::vector<Case> cases;
  for (const Cell alice : cells) {
    for (const Cell bob : rules.hasTwoChips ? cells : bobs_) addIfStart(cases, {alice, bob});
  }
  return cases;
}

std::vector<Case> Starts::rareWithNeighbours(int64_t most) const {
  const Counts counts = game_->counts();
  std::array wanted{counts.alice, counts.bob, counts.draw};  // in the order of Outcome
  *std::ranges::max_element(wanted) = 0;
  for (int64_t& count : wanted) count = std::min(count, most);

  std::vector<Case> cases;
  scatter([&](const Position& start) {
    int64_t& left = wanted[static_cast<size_t>(game_->table->solution().at(start).outcome)];
    if (left == 0) return std::ranges::max(wanted) > 0;
    --left;
    addIfStart(cases, start);
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
      const auto moved = [step](Cell cell) { return Cell{cell.row + step.row, cell.column + step.column}; };
      addIfStart(cases, {moved(start.a), start.b});
      if (game_->setup.rules.hasTwoChips) addIfStart(cases, {start.a, moved(start.b)});
    }
    return true;
  });
  return cases;
}

std::vector<Case> Starts::filledUp(const std::vector<Case>& some, size_t most) const {
  std::set<Case> cases(some.begin(), some.end());
  scatter([&](const Position& start) {
    if (cases.size() < most) cases.insert(caseOf(game_->setup, start));
    return cases.size() < most;
  });
  return {cases.begin(), cases.end()};
}

}  // namespace chipboard::lab
