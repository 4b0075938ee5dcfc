#pragma once

#include <string>
#include <string_view>

namespace chipboard {

// The text without anything that a terminal would obey, but for its tabs and line ends.
std::string printableText(std::string_view text);

}  // namespace chipboard
