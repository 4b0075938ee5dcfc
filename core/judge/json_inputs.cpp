// Competitive Companion, and the editors that it feeds, keep each test as a JSON string.
#include "judge/input_rules.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace chipboard::case_rules {
namespace {

// Takes what follows a backslash.
std::string takeEscaped(std::string_view& text) {
  const char kind = text.front();
  text.remove_prefix(1);
  if (kind == 'n' || kind == 'r') return "\n";
  if (kind != 'u') return {kind == 't' ? ' ' : kind};
  char32_t character = 0;
  for (int i = 0; i < 4 && !text.empty(); ++i, text.remove_prefix(1)) {
    character = character * 16 + static_cast<char32_t>(hexDigits.find(toLower(text.front())) % 16);
  }
  std::string bytes;
  appendUtf8(bytes, character);
  return character == '\n' ? bytes : folded(bytes);
}

// Takes a string whose opening quote is gone.
std::string takeString(std::string_view& text) {
  std::string value;
  while (!text.empty()) {
    const char character = text.front();
    text.remove_prefix(1);
    if (character == '"') return value;
    if (character != '\\') {
      value += character;
    } else if (!text.empty()) {
      value += takeEscaped(text);
    }
  }
  return value + "...";
}

}  // namespace

std::optional<std::string> takeJsonInput(std::string_view& line) {
  constexpr std::string_view key = "\"input\"";
  for (size_t at = line.find(key); at != std::string_view::npos; at = line.find(key)) {
    line.remove_prefix(at + key.size());
    const size_t gap = runLength(line, ": \t");
    if (!line.substr(0, gap).contains(':') || !line.substr(gap).starts_with('"')) continue;
    line.remove_prefix(gap + 1);
    return takeString(line);
  }
  return std::nullopt;
}

}  // namespace chipboard::case_rules
