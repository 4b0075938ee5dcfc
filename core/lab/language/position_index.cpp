#include "lab/language/position_index.hpp"

#include <bit>

namespace chipboard::lab::written {
namespace {

__extension__ using WideKey = unsigned __int128;

}  // namespace

PositionIndex::PositionIndex(std::span<const Interval> box, const Keys& beyond)
    : box_(box.begin(), box.end()), bits_(std::min(128U / static_cast<unsigned>(box.size()), 64U)) {
  for (const Interval side : box) boxSize_ *= static_cast<size_t>(side.size());
  rehash(beyond);
}

std::optional<PositionIndex::Index> PositionIndex::findInBox(const Position& position) const {
  int64_t index = 0;
  for (size_t i = 0; i < box_.size(); ++i) {
    if (!box_[i].contains(position[i])) return std::nullopt;
    index = index * box_[i].size() + (position[i] - box_[i].first);
  }
  return static_cast<Index>(index);
}

// The indexes wrap round on the way, and come out right.
bool PositionIndex::findInBox(std::span<const Column> numbers, std::span<Index> indexes) const {
  Index first = 0;
  Index step = 0;
  for (size_t i = 0; i < box_.size(); ++i) {
    const Column& column = numbers[i];
    const int64_t largest = column.values != nullptr
                                ? *std::max_element(column.values, column.values + indexes.size())
                                : std::max(column.first, column[indexes.size() - 1]);
    if (largest > box_[i].last) return false;
    const auto side = static_cast<Index>(box_[i].size());
    first = first * side + static_cast<Index>(offsetOf(column.first, i));
    step = step * side + static_cast<Index>(column.step);
  }
  for (Index& index : indexes) {
    index = first;
    first += step;
  }
  for (size_t i = box_.size(), stride = 1; i-- > 0; stride *= static_cast<size_t>(box_[i].size())) {
    for (size_t row = 0; numbers[i].values != nullptr && row < indexes.size(); ++row) {
      indexes[row] += static_cast<Index>(numbers[i].values[row]) * static_cast<Index>(stride);
    }
  }
  return true;
}

bool PositionIndex::canHold(const Position& position) const {
  for (size_t i = 0; i < box_.size(); ++i) {
    if (position[i] < box_[i].first || (bits_ < 64 && offsetOf(position[i], i) >> bits_ != 0)) return false;
  }
  return true;
}

PositionIndex::Key PositionIndex::keyOf(const Position& position) const {
  WideKey key = 0;
  for (size_t i = 0; i < box_.size(); ++i) key = key << bits_ | offsetOf(position[i], i);
  return {static_cast<std::uint64_t>(key), static_cast<std::uint64_t>(key >> 64U)};
}

size_t PositionIndex::slotOf(const Key& key, const Keys& beyond) const {
  // Odd constants with well-mixed bits, from SplitMix64.
  std::uint64_t hash = (key[0] ^ key[1] * 0xBF58476D1CE4E5B9U) * 0x9E3779B97F4A7C15U;
  hash = (hash ^ hash >> 32U) * 0x94D049BB133111EBU;
  for (auto slot = static_cast<size_t>(hash >> 32U);; ++slot) {
    slot &= slots_.size() - 1;
    if (slots_[slot] == 0) return slot;
    const size_t at = 2 * (slots_[slot] - boxSize_);
    if (beyond[at] == key[0] && beyond[at + 1] == key[1]) return slot;
  }
}

// At most three quarters of the slots are in use.
void PositionIndex::rehash(const Keys& beyond) {
  const size_t count = beyond.size() / 2;
  slots_ = std::vector<Index>();  // so that the old and the new are never both in memory
  slots_.resize(std::bit_ceil(count + count / 2 + 16));
  for (size_t i = 0; i < count; ++i) {
    slots_[slotOf({beyond[2 * i], beyond[2 * i + 1]}, beyond)] = static_cast<Index>(boxSize_ + i);
  }
}

std::optional<PositionIndex::Index> PositionIndex::find(const Position& position, const Keys& beyond) const {
  if (const std::optional<Index> index = findInBox(position)) return index;
  const Index index = canHold(position) ? slots_[slotOf(keyOf(position), beyond)] : 0;
  return index != 0 ? std::optional(index) : std::nullopt;
}

PositionIndex::Index PositionIndex::findOrAdd(const Position& position, Keys& beyond) {
  if (const std::optional<Index> index = findInBox(position)) return *index;
  const Key key = keyOf(position);
  Index& slot = slots_[slotOf(key, beyond)];
  if (slot != 0) return slot;
  const Index added = slot = static_cast<Index>(size(beyond));
  beyond.insert(beyond.end(), key.begin(), key.end());
  if (beyond.size() / 2 > slots_.size() / 4 * 3) rehash(beyond);
  return added;
}

Position PositionIndex::positionAt(Index index, const Keys& beyond) const {
  Position position{};
  if (index < boxSize_) {
    for (size_t i = box_.size(); i-- > 0; index /= static_cast<Index>(box_[i].size())) {
      position[i] = box_[i].first + index % static_cast<Index>(box_[i].size());
    }
    return position;
  }
  const size_t at = 2 * (index - boxSize_);
  WideKey key = WideKey{beyond[at + 1]} << 64U | beyond[at];
  for (size_t i = box_.size(); i-- > 0; key >>= bits_) {
    const auto offset = static_cast<std::uint64_t>(key & ((WideKey{1} << bits_) - 1));
    position[i] = static_cast<int64_t>(offset + static_cast<std::uint64_t>(box_[i].first));
  }
  return position;
}

}  // namespace chipboard::lab::written
