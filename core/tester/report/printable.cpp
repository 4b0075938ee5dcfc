#include "tester/report/printable.hpp"

#include "text/unicode.hpp"

namespace chipboard {

std::string printableText(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    appendUtf8(safe, character == '\t' || character == '\n' ? character : printable(character));
  }
  return safe;
}

}  // namespace chipboard
