// A plain `long` has 32 bits on Windows and in the browser, and 64 on Linux and macOS.
#pragma once

#include "tester/program/c_tokens.hpp"

namespace chipboard {

// Edits that give a C or C++ source Windows' `long` on a 64-bit machine: the type, its literals, its
// formats, and the library's names for it. Those on the kept lines are left out.
std::vector<SourceEdit> editsToNarrowLong(std::string_view source, std::span<const int> keptLines = {});

inline bool usesLong(std::string_view source) { return !editsToNarrowLong(source).empty(); }

}  // namespace chipboard
