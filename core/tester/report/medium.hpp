#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace chipboard {

enum class Style : std::uint8_t { strong, bad, good };

// What a report needs from the place where it is shown. Left alone, it gives plain text and bare fragments.
struct Medium {
  std::function<std::string(std::string_view fragment)> link = [](std::string_view fragment) {
    return std::string(fragment);
  };
  std::string (*styled)(std::string_view, Style) = [](std::string_view text, Style /*style*/) {
    return std::string(text);
  };
};

}  // namespace chipboard
