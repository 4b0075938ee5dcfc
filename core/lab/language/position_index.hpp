// Gives each position a number. A box, which holds at least the ranges, is numbered by arithmetic. The
// positions beyond it are numbered as they turn up, and found again by their hash.
#pragma once

#include "lab/language/columns.hpp"
#include "lab/written.hpp"

namespace chipboard::lab::written {

class PositionIndex {
 public:
  using Index = std::uint32_t;
  // The positions beyond the box, as Table has them. Their owner passes them to each call.
  using Keys = std::vector<std::uint64_t>;

  explicit PositionIndex(std::span<const Interval> box, const Keys& beyond = {});

  size_t size(const Keys& beyond) const { return boxSize_ + beyond.size() / 2; }
  // A key has 128 bits for all of a position's numbers, so this fails for one that is very far out.
  bool canHold(const Position& position) const;
  std::optional<Index> find(const Position& position, const Keys& beyond) const;
  // The index can hold the position.
  Index findOrAdd(const Position& position, Keys& beyond);
  Position positionAt(Index index, const Keys& beyond) const;
  // Numbers so many positions at once, if all of them lie in the box. None is below the ranges.
  bool findInBox(std::span<const Column> numbers, std::span<Index> indexes) const;

 private:
  using Key = std::array<std::uint64_t, 2>;

  std::optional<Index> findInBox(const Position& position) const;
  std::uint64_t offsetOf(int64_t number, size_t i) const {
    return static_cast<std::uint64_t>(number) - static_cast<std::uint64_t>(box_[i].first);
  }
  Key keyOf(const Position& position) const;
  // The slot that holds the key, or the empty one where it belongs.
  size_t slotOf(const Key& key, const Keys& beyond) const;
  void rehash(const Keys& beyond);

  std::vector<Interval> box_;
  size_t boxSize_ = 1;
  unsigned bits_;             // of a key, for each number
  std::vector<Index> slots_;  // 0 is empty, since that index is in the box
};

}  // namespace chipboard::lab::written
