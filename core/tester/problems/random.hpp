#pragma once

#include <bit>
#include <random>
#include <vector>

#include "terms/grid.hpp"

namespace chipboard {

// The standard fixes its engines' output but not its distributions', and a seed must give the same
// file on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // The range is not empty, and small enough beside 2^64 that the remainder is as good as uniform.
  int64_t within(Interval range) {
    return range.first +
           static_cast<int64_t>(engine_() % static_cast<std::uint64_t>(range.last - range.first + 1));
  }

  // From 1 to `most`, with every order of magnitude equally likely.
  int64_t anyMagnitude(int64_t most) {
    const int64_t bits = within({1, static_cast<int64_t>(std::bit_width(static_cast<std::uint64_t>(most)))});
    const int64_t least = int64_t{1} << (bits - 1);
    return within({least, std::min(2 * least - 1, most)});
  }

  bool oneIn(int64_t chances) { return within({1, chances}) == 1; }

  template <class Item>
  Item among(const std::vector<Item>& items) {
    return items[static_cast<size_t>(within({0, std::ssize(items) - 1}))];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (int64_t last = std::ssize(items) - 1; last > 0; --last) {
      std::swap(items[static_cast<size_t>(last)], items[static_cast<size_t>(within({0, last}))]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace chipboard
