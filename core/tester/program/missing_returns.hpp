#pragma once

#include "tester/program/c_tokens.hpp"

namespace chipboard {

// Edits that make a C function report it when it runs off its end. The compilers check that only in C++,
// since C allows it as long as the caller ignores the value. So a function is checked if no caller does.
std::vector<SourceEdit> checksOfReturns(std::span<const CToken> tokens);

}  // namespace chipboard
