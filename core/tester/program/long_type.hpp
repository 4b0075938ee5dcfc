// A plain `long` has 32 bits on Windows and in the browser, and 64 on Linux and macOS.
#pragma once

#include <optional>

#include "tester/program/c_tokens.hpp"

namespace chipboard {

// What gives this token Windows' `long` on a 64-bit machine, if it is the type, one of its literals or
// formats, or a name that the library has for it.
std::optional<std::string> narrowToken(std::span<const CToken> tokens, size_t index);

bool usesLong(std::string_view source);

}  // namespace chipboard
