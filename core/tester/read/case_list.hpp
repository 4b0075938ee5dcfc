#pragma once

#include <deque>

#include "game/format.hpp"

namespace chipboard {

// Valid cases, packed: the page holds up to 100 MB of input, and every game's fields fit 32 bits.
class CaseList {
 public:
  explicit CaseList(const Format& format) : fields_(format.fields.size()) {}

  size_t size() const { return numbers_.size() / fields_; }

  Case operator[](size_t index) const {
    Case numbers{};
    for (size_t i = 0; i < fields_; ++i) numbers[i] = numbers_[index * fields_ + i];
    return numbers;
  }

  void add(std::span<const Case> cases) {
    for (const Case& numbers : cases) {
      for (size_t i = 0; i < fields_; ++i) numbers_.push_back(static_cast<std::int32_t>(numbers[i]));
    }
  }

  void keepFirst(size_t count) { numbers_.resize(count * fields_); }

 private:
  size_t fields_;
  std::deque<std::int32_t> numbers_;  // a vector would hold twice as much while it grows
};

}  // namespace chipboard
