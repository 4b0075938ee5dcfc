#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace chipboard {

// Larger numbers read as this one. It is past every limit, so they are refused and never wrap round.
inline constexpr std::int64_t hugeNumber = 1'000'000'000'000'000'000;

// Reads a whole number as people write it: 12, -3, 5.0, 1e9, 1E+09, 10^9, 2*10^5, 1,000 or 1_000_000.
// Gives nothing for a fraction, and for what has two readings: 1.000, or a spreadsheet's 1.23457E+08.
std::optional<std::int64_t> readNumber(std::string_view text);

// Whether the text is digits in groups of three, as in 12,345,678.
bool isGrouped(std::string_view text, char separator);

}  // namespace chipboard
