// What must hold for any bytes at all. The fuzzers, the kept inputs and the properties all use these.
#pragma once

#include "tester/read/answer_reader.hpp"

namespace chipboard::checks {

inline constexpr size_t inOnePiece = std::string_view::npos;

struct Reading {
  std::vector<Case> cases;
  std::string error;
  std::string note;

  bool operator==(const Reading&) const = default;
};

Reading readCases(const Format& format, std::string_view bytes, size_t chunk = inOnePiece);
// Without any value if the output is refused.
GivenAnswers readAnswers(const Format& format, size_t cases, std::string_view bytes,
                         size_t chunk = inOnePiece);

// Each returns what went wrong, or nothing.
std::string linkReader(std::string_view bytes);
std::string rulesReader(std::string_view bytes);
std::string inputReader(std::string_view bytes);
std::string answerReader(std::string_view bytes);
std::string reportReader(std::string_view bytes);

}  // namespace chipboard::checks
