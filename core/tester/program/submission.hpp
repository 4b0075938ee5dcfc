#pragma once

#include <cstdint>
#include <string>

namespace chipboard {

enum class Language : std::uint8_t { other, c, cpp, python };

// What is known of the program under test. Of a command, that is nothing.
struct Submission {
  Language language = Language::other;
  std::string source = {};    // as the user wrote it
  std::string fileName = {};  // in the messages of its compiler and its runtime
  // As in the browser: pointers and `long` have 32 bits, whatever they have at the judge.
  bool runsIn32Bits = false;
  // A way in which the judge may still reject it after it has passed here. It then gets no verdict.
  std::string doubt = {};

  bool isCOrCpp() const { return language == Language::c || language == Language::cpp; }
};

}  // namespace chipboard
