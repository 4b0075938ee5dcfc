#include "text/json.hpp"

#include "text/unicode.hpp"

namespace chipboard {

Json::Json(std::string_view text) : text_("\"") {
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (character < ' ') {
      text_ += {'\\', 'u', '0', '0', hexDigits[character / 16], hexDigits[character % 16]};
    } else {
      if (character == '"' || character == '\\') text_ += '\\';
      appendUtf8(text_, character);
    }
  }
  text_ += '"';
}

Json::Json(const std::vector<Json>& items) : text_("[") {
  for (const Json& item : items) text_ += (text_.size() > 1 ? "," : "") + item.text();
  text_ += ']';
}

Json Json::millionths(int64_t number) {
  Json result;
  result.text_ = say("{}e-6", number);
  return result;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json result;
  result.text_ = "{";
  for (const auto& [key, value] : members) {
    result.text_ += say("{}{}:{}", result.text_.size() > 1 ? "," : "", Json(key).text(), value.text());
  }
  result.text_ += '}';
  return result;
}

}  // namespace chipboard
