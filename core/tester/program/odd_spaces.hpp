// Code that is copied from a web page brings no-break and invisible spaces, which compilers refuse.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chipboard {

// From 1. A byte order mark at the start is no such space.
std::vector<int> linesWithOddSpaces(std::string_view source);
// The no-break spaces become plain ones, and the invisible ones go.
std::string withPlainSpaces(std::string_view source);

}  // namespace chipboard
