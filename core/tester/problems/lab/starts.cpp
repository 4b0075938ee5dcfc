#include "tester/problems/lab/starts.hpp"

#include <numeric>
#include <set>

namespace chipboard::lab {

Starts::Starts(SharedGame game) : game_(std::move(game)) {
  if (!game_->hasTwoChips()) {
    firsts_ =
        smallestFirst(0, game_->numbering().names.size(), [this](const Spot& spot) { return isStart(spot); });
    return;
  }
  const auto suits = [this](Player player) {
    return [this, player](const Spot& told) {
      const Spot cell = game_->numbering().own(told);
      return canStartOn(game_->request.painted()->tiles.at({cell[0], cell[1]}), player);
    };
  };
  firsts_ = smallestFirst(0, 2, suits(Player::alice));
  seconds_ = smallestFirst(2, 2, suits(Player::bob));
}

// `isWanted` gets those numbers alone, at the front of its spot.
std::vector<Starts::Index> Starts::smallestFirst(size_t firstNumber, size_t numbers,
                                                 const std::function<bool(const Spot&)>& isWanted) const {
  const std::span ranges = std::span(game_->numbering().ranges).subspan(firstNumber, numbers);
  Index stride = 1;
  for (const Interval later : std::span(game_->numbering().ranges).subspan(firstNumber + numbers)) {
    stride *= static_cast<Index>(later.size());
  }
  // A counting sort, by the largest of the numbers.
  std::vector<std::pair<Index, Index>> found;
  std::vector<Index> places(static_cast<size_t>(std::ranges::max(ranges, {}, &Interval::size).size()));
  Index next = 0;
  written::forEachWithin(ranges, [&](const Spot& spot) {
    int64_t largest = 0;
    for (size_t i = 0; i < numbers; ++i) largest = std::max(largest, spot[i] - ranges[i].first);
    if (isWanted(spot)) ++places[found.emplace_back(largest, next).first];
    next += stride;
    return true;
  });
  std::exclusive_scan(places.begin(), places.end(), places.begin(), Index{0});
  std::vector<Index> sorted(found.size());
  for (const auto& [largest, index] : found) sorted[places[largest]++] = index;
  return sorted;
}

Spot Starts::spotAt(Index index) const {
  const std::vector<Interval>& ranges = game_->numbering().ranges;
  Spot spot{};
  for (size_t i = ranges.size(); i-- > 0; index /= static_cast<Index>(ranges[i].size())) {
    spot[i] = ranges[i].first + index % static_cast<Index>(ranges[i].size());
  }
  return spot;
}

int64_t Starts::count() const {
  return game_->hasTwoChips() ? game_->starts.game->counts(game_->starts.first).total() : std::ssize(firsts_);
}

// A stride that shares no factor with the number of pairs reaches them all, and one near its golden section
// spreads them evenly.
void Starts::scatter(const std::function<bool(const Spot&)>& visit) const {
  const size_t pairs = firsts_.size() * seconds_.size();
  auto stride = static_cast<size_t>(0.6180339887 * static_cast<double>(pairs));
  while (std::gcd(stride, pairs) != 1) ++stride;
  for (size_t visited = 0, pair = 0; visited < pairs; ++visited, pair = (pair + stride) % pairs) {
    const Spot spot = spotAt(firsts_[pair / seconds_.size()] + seconds_[pair % seconds_.size()]);
    if ((!game_->hasTwoChips() || isStart(spot)) && !visit(spot)) return;
  }
}

void Starts::addIfStart(std::vector<Spot>& spots, const Spot& spot) const {
  if (isStart(spot)) spots.push_back(spot);
}

Spot Starts::any(Random& random) const {
  while (true) {
    const Index first = random.among(firsts_);
    if (const Spot spot = spotAt(first + random.among(seconds_)); isStart(spot)) return spot;
  }
}

std::vector<Spot> Starts::nearest(size_t most, bool isFromLast) const {
  std::vector<Spot> spots;
  const auto add = [&](size_t first, size_t second) {
    if (first >= firsts_.size() || second >= seconds_.size() || spots.size() == most) return;
    addIfStart(spots, spotAt(firsts_[isFromLast ? firsts_.size() - 1 - first : first] +
                             seconds_[isFromLast ? seconds_.size() - 1 - second : second]));
  };
  for (size_t next = 0; next < std::max(firsts_.size(), seconds_.size()) && spots.size() < most; ++next) {
    for (size_t earlier = 0; earlier < std::min(next, seconds_.size()); ++earlier) add(next, earlier);
    for (size_t earlier = 0; earlier <= next && next < seconds_.size(); ++earlier) add(earlier, next);
  }
  return spots;
}

std::vector<Spot> Starts::landmarks(int64_t inset) const {
  const std::vector<Interval>& ranges = game_->numbering().ranges;
  std::set<Spot> all;
  written::forEachWithin(std::vector<Interval>(ranges.size(), {0, 4}), [&](Spot spot) {
    for (size_t i = 0; i < ranges.size(); ++i) {
      const auto [first, last] = ranges[i];
      spot[i] = std::array{first, first + inset, first + (last - first) / 2, last - inset,
                           last}[static_cast<size_t>(spot[i])];
    }
    if (isStart(spot)) all.insert(spot);
    return true;
  });
  return {all.begin(), all.end()};
}

std::vector<Spot> Starts::rareWithNeighbours(int64_t most) const {
  const Counts counts = game_->starts.game->counts(game_->starts.first);
  std::array wanted{counts.alice, counts.bob, counts.draw};  // in the order of Outcome
  *std::ranges::max_element(wanted) = 0;
  for (int64_t& left : wanted) left = std::min(left, most);

  std::vector<Spot> spots;
  scatter([&](const Spot& start) {
    int64_t& left = wanted[static_cast<size_t>(game_->starts.valueOf(start).value_or(Value()).outcome)];
    if (left == 0) return std::ranges::max(wanted) > 0;
    --left;
    spots.push_back(start);
    for (size_t i = 0; i < game_->numbering().names.size(); ++i) {
      for (const int64_t step : {-1, 1}) {
        Spot neighbour = start;
        neighbour[i] += step;
        addIfStart(spots, neighbour);
      }
    }
    return true;
  });
  return spots;
}

std::vector<Spot> Starts::filledUp(const std::vector<Spot>& some, size_t most) const {
  std::set<Spot> spots(some.begin(), some.end());
  scatter([&](const Spot& start) {
    if (spots.size() < most) spots.insert(start);
    return spots.size() < most;
  });
  return {spots.begin(), spots.end()};
}

}  // namespace chipboard::lab
