// Writes JSON, for the page's script and for --json. Nothing in the project reads it.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/format.hpp"

namespace chipboard {

class Json {
 public:
  Json() = default;  // null
  Json(std::string_view text);
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(bool value) : text_(value ? "true" : "false") {}
  Json(std::integral auto number) : text_(decimal(number)) {}
  Json(const std::vector<Json>& items);

  static Json orNull(std::string_view text) { return text.empty() ? Json() : Json(text); }
  static Json millionths(int64_t number);
  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members);

  const std::string& text() const { return text_; }

 private:
  std::string text_ = "null";
};

}  // namespace chipboard
