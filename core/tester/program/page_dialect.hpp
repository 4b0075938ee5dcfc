// What GCC takes, and the page's Clang for WebAssembly does not. The headers in
// web/tester/program/cpp/include provide the names that these edits use.
#pragma once

#include "tester/program/c_tokens.hpp"
#include "tester/program/dialect.hpp"
#include "tester/program/source_edits.hpp"

namespace chipboard {

// It also blanks the comments, so that the page can put a call's arguments on one line.
void adaptToPage(std::string_view source, std::span<const CToken> tokens, const Workarounds& workarounds,
                 SourceEdits& edits);

// The headers that the source includes, with the rare ones that its bits/stdc++.h stands for.
std::vector<std::string> headersToPrecompile(std::span<const CToken> tokens);

// Whether it declares a variable that has 32 bits in the browser, and 64 at most judges.
bool declaresSizeType(std::span<const CToken> tokens);

}  // namespace chipboard
