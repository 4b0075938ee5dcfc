// Programs that are wrong in one special case, which is three conditions drawn at random. The conditions come
// from a format's fields alone, so they know nothing of a game's rules or of its packs.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "game/format.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::corpus {

using Condition = std::function<bool(const Case&)>;

inline std::vector<Condition> conditionsOf(const Format& format) {
  std::vector<Condition> conditions;
  for (size_t i = 0; i < format.fields.size(); ++i) {
    const Field& field = format.fields[i];
    const auto equals = [i](Bound bound, const Case& numbers) {
      return numbers[i] == (bound.field == noField ? bound.value : numbers[bound.field]);
    };
    const auto isLowest = std::bind_front(equals, field.lowest);
    const auto isHighest = std::bind_front(equals, field.highest);
    conditions.emplace_back(isLowest);
    conditions.emplace_back(isHighest);
    conditions.emplace_back([=](const Case& numbers) { return !isLowest(numbers) && !isHighest(numbers); });
    conditions.emplace_back([i](const Case& numbers) { return numbers[i] % 2 == 0; });
    conditions.emplace_back([i](const Case& numbers) { return numbers[i] > 100; });
    for (size_t j = 0; j < i; ++j) {
      conditions.emplace_back([i, j](const Case& numbers) { return numbers[i] == numbers[j]; });
      conditions.emplace_back([i, j](const Case& numbers) { return numbers[i] < numbers[j]; });
    }
  }
  return conditions;
}

// Each holds for the cases on which its program is wrong.
inline std::vector<Condition> specialCases(const Format& format, int count) {
  std::vector<Condition> conditions = conditionsOf(format);
  std::vector<Condition> special;
  Random random(1);
  for (int i = 0; i < count; ++i) {
    random.shuffle(conditions);
    special.emplace_back(
        [three = std::array{conditions[0], conditions[1], conditions[2]}](const Case& numbers) {
          return std::ranges::all_of(three, [&](const Condition& holds) { return holds(numbers); });
        });
  }
  return special;
}

}  // namespace chipboard::corpus
