// Bytes to text. It reads UTF-8, UTF-16 and UTF-32, and drops a byte-order mark. The text is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chipboard {

// For a whole file. Bytes that are not valid UTF-8 are kept as they are.
std::string decodeText(std::string_view bytes);

struct Encoding {
  size_t unitBytes = 1;
  bool isBigEndian = false;
};

// The same for a file that arrives in chunks.
class Decoder {
 public:
  // The result is valid until the next call, and no longer than the bytes are.
  std::string_view decode(std::string_view bytes, bool isLast);

 private:
  std::optional<Encoding> encoding_;  // known once the first four bytes have come
  std::string unread_;
  std::string text_;
};

}  // namespace chipboard
