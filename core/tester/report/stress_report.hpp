// What `stress` found, in words and as JSON. The command line and the page show the same.
#pragma once

#include "tester/report/json.hpp"
#include "tester/report/medium.hpp"
#include "tester/stress/stress.hpp"

namespace chipboard {

struct StressReport {
  const Problem& problem;
  const Finding& finding;
  Submission submission = {};
  Medium medium = {};
  std::string savedAs = {};  // the file that holds the failing input, if there is one

  std::string text() const;
  Json json() const;
};

}  // namespace chipboard
