#include "tester/program/odd_spaces.hpp"

#include <algorithm>
#include <array>

namespace chipboard {
namespace {

constexpr std::array<std::string_view, 15> wideSpaces{"\u00A0", "\u2000", "\u2001", "\u2002", "\u2003",
                                                      "\u2004", "\u2005", "\u2006", "\u2007", "\u2008",
                                                      "\u2009", "\u200A", "\u202F", "\u205F", "\u3000"};
constexpr std::array<std::string_view, 5> invisibleSpaces{"\u200B", "\u200C", "\u200D", "\u2060", "\uFEFF"};

// The length of the one that the text starts with, or 0.
size_t lengthOfAny(std::string_view text, const auto& spaces) {
  for (const std::string_view space : spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

}  // namespace

std::vector<int> linesWithOddSpaces(std::string_view source) {
  std::vector<int> lines;
  int line = 1;
  for (size_t i = source.starts_with("\uFEFF") ? 1 : 0; i < source.size(); ++i) {
    if (source[i] == '\n') ++line;
    const bool isOdd =
        lengthOfAny(source.substr(i), wideSpaces) + lengthOfAny(source.substr(i), invisibleSpaces) > 0;
    if (isOdd && (lines.empty() || lines.back() != line)) lines.push_back(line);
  }
  return lines;
}

std::string withPlainSpaces(std::string_view source) {
  std::string text;
  while (!source.empty()) {
    const size_t wide = lengthOfAny(source, wideSpaces);
    const size_t invisible = lengthOfAny(source, invisibleSpaces);
    if (invisible == 0) text += wide > 0 ? ' ' : source.front();
    source.remove_prefix(std::max({wide, invisible, size_t{1}}));
  }
  return text;
}

}  // namespace chipboard
