// The terminal's part of core/tester/harness/build_policy.json.
#pragma once

#include <string>
#include <vector>

#include "tester/program/submission.hpp"

namespace chipboard::cli {

struct BuildRule {
  std::string id;
  std::string compileFlags;
  std::string linkFlags;
  bool isOptional = false;  // it is left out if the source does not build with it
};

using BuildRules = std::vector<BuildRule>;

// Those that hold for this source.
BuildRules buildRulesFor(Language language, std::string_view source);

}  // namespace chipboard::cli
