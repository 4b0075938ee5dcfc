// Edits a C or C++ source so that the compiler at hand accepts and refuses what the judge's does. Every line
// keeps its number. The result needs harness/judge.h before it, and harness/checks.c beside it.
#pragma once

#include <array>
#include <vector>

#include "tester/problems/judge.hpp"
#include "tester/program/submission.hpp"

namespace chipboard {

// A name that the judge's library lacks gets this prefix. The source's own things of that name still work,
// and the library's are out of reach.
inline constexpr std::string_view hiddenPrefix = "chipboard_hidden_";
// A name that only the judge has gets this one, under which harness/judge.h provides it.
inline constexpr std::string_view providedPrefix = "chipboard_";

inline constexpr std::string_view syncCheck = "chipboard_keeps_streams_in_sync() || ";
inline constexpr std::string_view widening = " - chipboard_widening()";
// Erasing these, in this order, turns code that a compiler quotes back into the user's.
inline constexpr std::array insertions{syncCheck, widening, hiddenPrefix, providedPrefix};

// What the compiler at hand needs besides.
struct Workarounds {
  // No flag gives `long` 32 bits on a 64-bit machine.
  bool narrowsLong = false;
  std::vector<int> linesKeptWide = {};
  // The rest is for the page's Clang: see page_dialect.hpp.
  bool isForPage = false;
  bool widensSizes = false;
  std::string earlierErrors = {};  // of the same source with the same workarounds
};

struct AdaptedSource {
  std::string text;
  std::vector<std::string> headers;  // to include before it, since the judge's other headers bring them in
};

AdaptedSource adaptToJudge(const Judge& judge, Language language, std::string_view source,
                           const Workarounds& workarounds = {});

}  // namespace chipboard
