#pragma once

#include <string>
#include <string_view>

namespace chipboard {

// Turns a stream of UTF-16 or UTF-32, with or without a byte order mark, into UTF-8.
// Anything else passes through uncopied.
class Decoder {
 public:
  // The result is valid until the next call, and no longer than the bytes are.
  std::string_view decode(std::string_view bytes, bool isLast);

 private:
  void detectEncoding();
  char32_t unitAt(size_t offset) const;
  void convertWholeUnits(bool isLast);

  size_t unitSize_ = 0;  // 0 until enough bytes have come to tell
  bool bigEndian_ = false;
  std::string undecoded_;
  std::string decoded_;
};

}  // namespace chipboard
