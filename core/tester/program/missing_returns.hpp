#pragma once

#include "tester/program/c_tokens.hpp"
#include "tester/program/source_edits.hpp"

namespace chipboard {

// Makes a C function report it when it runs off its end. The compilers check that only in C++,
// since C allows it as long as the caller ignores the value. So a function is checked if no caller does.
void checkReturns(std::span<const CToken> tokens, SourceEdits& edits);

}  // namespace chipboard
