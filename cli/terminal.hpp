// Colour and progress, which only a terminal gets.
#pragma once

#include <cstdint>
#include <string>

namespace chipboard::cli {

enum class Style : std::uint8_t { strong = 1, bad = 31, good = 32 };

// For standard output. NO_COLOR turns it off.
std::string styled(std::string_view text, Style style);
// Replaces the last progress line on standard error. Empty text clears it.
void showProgress(std::string_view text);
void printError(std::string_view message);

}  // namespace chipboard::cli
