#include "text/query.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace chipboard {

Query::Query(std::string_view text) {
  for (const std::string_view entry : splitAt(text, '&')) {
    const size_t equals = std::min(entry.find('='), entry.size());
    std::string_view key = entry.substr(0, equals);
    if (key.starts_with("amp;")) key.remove_prefix(4);  // copied out of HTML source
    entries_.emplace_back(lowerCase(percentDecoded(key)),
                          percentDecoded(entry.substr(std::min(equals + 1, entry.size()))));
  }
}

std::optional<std::string_view> Query::find(std::string_view key) const {
  const auto found = std::ranges::find(entries_, key, &Entry::first);
  return found != entries_.end() ? std::optional(trimmed(found->second)) : std::nullopt;
}

std::string percentDecoded(std::string_view text) {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    const std::string code = text[i] == '%' ? lowerCase(text.substr(i + 1, 2)) : "";
    if (code.size() == 2 && hexDigits.contains(code[0]) && hexDigits.contains(code[1])) {
      result += static_cast<char>(hexDigits.find(code[0]) * 16 + hexDigits.find(code[1]));
      i += 2;
    } else {
      result += text[i];
    }
  }
  return result;
}

std::string percentEncoded(std::string_view text) {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool isInside = i + 1 < text.size() && text[i + 1] != text[i];
    if (isDigit(text[i]) || isAsciiLetter(text[i]) ||
        (isInside && std::string_view(",;-./").contains(text[i]))) {
      result += text[i];
    } else {
      result += formatted("%{:02X}", static_cast<unsigned char>(text[i]));
    }
  }
  return result;
}

}  // namespace chipboard
