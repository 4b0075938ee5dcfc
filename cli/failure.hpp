#pragma once

#include "commands.hpp"
#include "text/json.hpp"

namespace chipboard::cli {

// A failing case, as `check` and `stress` report it.
struct Failure {
  Failure(const Arguments& arguments, const Case& numbers, size_t caseNumber, std::string givenAnswer);

  std::string text() const;
  Json json() const;

  size_t number;
  std::string input;
  std::string expected;
  std::string given;
  std::string reason;
  std::string link;
};

}  // namespace chipboard::cli
