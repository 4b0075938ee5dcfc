#include "tester/problems/lab/lists.hpp"

#include <cmath>

namespace chipboard::lab {
namespace {

// The first piece, with the other's numbers in the brackets.
Spot besides(const PosedGame& game, Spot first, const Spot& other) {
  for (const size_t index : game.order.repeated) first[index] = other[index];
  return first;
}

// The smallest starts, sorted by the numbers that they share.
std::vector<Parts> smallestKin(const PosedGame& game, const Starts& starts) {
  constexpr size_t looked = 4096;
  constexpr size_t mostKinds = 10;
  std::vector<Parts> kinds;
  for (const Spot& spot : starts.nearest(looked)) {
    const auto own =
        std::ranges::find(kinds, spot, [&](const Parts& kin) { return besides(game, kin.front(), spot); });
    if (own != kinds.end()) {
      own->push_back(spot);
    } else if (kinds.size() < mostKinds) {
      kinds.push_back({spot});
    }
  }
  return kinds;
}

}  // namespace

std::vector<Case> smallLists(const PosedGame& game, const Starts& starts, size_t about) {
  const std::vector<Parts> kinds = smallestKin(game, starts);
  const size_t longest = std::min(written::mostNumbers, game.order.mostParts());
  std::vector<Case> lists;
  for (size_t length = 1; length <= longest; ++length) {
    for (const Parts& kin : kinds) {
      const double share = static_cast<double>(about) / static_cast<double>(longest * kinds.size());
      const auto choices = std::llround(std::pow(share, 1 / static_cast<double>(length)));
      const Interval all{0, Interval{1, std::ssize(kin)}.nearest(choices) - 1};
      written::forEachWithin(std::vector(length, all), [&](const Spot& picks) {
        const auto picked = [&](int64_t pick) { return kin[static_cast<size_t>(pick)]; };
        lists.push_back(game.order.caseOf(mapped<Spot>(std::span(picks).first(length), picked)));
        return true;
      });
    }
  }
  return lists;
}

Case randomList(const PosedGame& game, const Starts& starts, Random& random) {
  constexpr int mostDraws = 2000;
  Parts parts{starts.any(random)};
  const auto another = [&] {
    const Spot drawn = besides(game, parts.front(), starts.any(random));
    return game.isStart(drawn) ? drawn : random.among(parts);
  };
  for (const int64_t length = random.within({1, static_cast<int64_t>(game.order.mostParts())});
       std::ssize(parts) < length;) {
    parts.push_back(another());
  }
  for (int draws = random.oneIn(2) ? mostDraws : 0; draws > 0 && game.grundyOf(parts) != 0; --draws) {
    const Spot drawn = another();
    parts[static_cast<size_t>(random.within({0, std::ssize(parts) - 1}))] = drawn;
  }
  return game.order.caseOf(parts);
}

}  // namespace chipboard::lab
