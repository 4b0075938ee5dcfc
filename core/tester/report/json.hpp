// JSON, as the reports write it.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace chipboard {

// Its members stay in the order in which they were given.
using Json = nlohmann::ordered_json;

inline Json textOrNull(std::string_view text) { return text.empty() ? Json() : Json(text); }

// On one line. A program's output may not be UTF-8, so such bytes become U+FFFD.
inline std::string writeJson(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace chipboard
