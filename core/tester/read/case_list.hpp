#pragma once

#include <deque>

#include "game/format.hpp"

namespace chipboard {

// Valid cases, packed: the page holds up to 100 MB of input. Each number is kept as its distance from the
// least that its field allows, which fits 32 bits.
class CaseList {
 public:
  explicit CaseList(const Format& format)
      : format_(&format), stride_(format.hasList() ? Case().size() : format.fields.size()) {
    for (size_t i = 0; i < stride_; ++i) least_[i] = format.fieldAt(i).lowest.value;
  }

  size_t size() const { return numbers_.size() / stride_; }

  Case operator[](size_t index) const {
    Case numbers{};
    for (size_t i = 0; i < stride_; ++i) numbers[i] = least_[i] + numbers_[index * stride_ + i];
    if (format_->hasList()) std::ranges::fill(std::span(numbers).subspan(format_->lengthOf(numbers)), 0);
    return numbers;
  }

  void add(std::span<const Case> cases) {
    for (const Case& numbers : cases) {
      for (size_t i = 0; i < stride_; ++i) {
        numbers_.push_back(static_cast<std::int32_t>(numbers[i] - least_[i]));
      }
    }
  }

  void keepFirst(size_t count) { numbers_.resize(count * stride_); }

 private:
  const Format* format_;
  size_t stride_;
  Case least_{};
  std::deque<std::int32_t> numbers_;  // a vector would hold twice as much while it grows
};

}  // namespace chipboard
