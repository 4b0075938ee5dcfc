// Colour and progress, which only a terminal gets.
#pragma once

#include <string>

#include "tester/report/medium.hpp"

namespace chipboard::cli {

// For standard output. NO_COLOR turns it off.
std::string styled(std::string_view text, Style style);
// For reports on standard output, with links to the page at this address, which must outlive it.
Medium terminalMedium(const std::string& baseUrl);
// Replaces the last progress line on standard error. Empty text clears it.
void showProgress(std::string_view text);
void printError(std::string_view message);

}  // namespace chipboard::cli
