// Finds descriptions of the failures in a sample.
#pragma once

#include "tester/groups/description.hpp"

namespace chipboard {

struct Example {
  Case numbers;
  bool isWrong = false;
};

// At most four descriptions, of which none is what chance would give. If it can, it finds some that just the
// wrong cases fit. Otherwise it keeps those that account for many, and outlines where the rest lie.
std::vector<Description> describeFailures(const Vocabulary& vocabulary, std::span<const Example> sample);

}  // namespace chipboard
