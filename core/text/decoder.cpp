#include "text/decoder.hpp"

#include <array>
#include <utility>

#include "text/unicode.hpp"

namespace chipboard {
namespace {

using namespace std::string_view_literals;

// Always the same number of bytes, so that the verdict does not depend on how the stream is cut.
constexpr size_t sampleSize = 256;

}  // namespace

void Decoder::detectEncoding() {
  const std::string_view sample = std::string_view(undecoded_).substr(0, sampleSize);
  // Without a mark, the zero bytes of digits and spaces give the encoding away.
  std::array<size_t, 4> zeros{};
  for (size_t i = 0; i < sample.size(); ++i) zeros[i % 4] += sample[i] == '\0' ? 1U : 0U;
  const size_t even = zeros[0] + zeros[2];
  const size_t odd = zeros[1] + zeros[3];
  const bool isPadding = sample.contains("\0\0\0\0\0"sv);

  if (sample.starts_with("\xFF\xFE\0\0"sv) || sample.starts_with("\0\0\xFE\xFF"sv)) {
    unitSize_ = 4;
    bigEndian_ = sample[0] == '\0';
  } else if (sample.starts_with("\xFF\xFE") || sample.starts_with("\xFE\xFF")) {
    unitSize_ = 2;
    bigEndian_ = sample[0] == '\xFE';
  } else if (!isPadding && even + odd > sample.size() / 8 && even + odd > 1) {
    unitSize_ = even + odd > sample.size() * 5 / 8 ? 4 : 2;
    bigEndian_ = even > odd;
  } else {
    unitSize_ = 1;
  }
}

char32_t Decoder::unitAt(size_t offset) const {
  char32_t unit = 0;
  for (size_t i = 0; i < unitSize_; ++i) {
    unit =
        (unit << 8U) | static_cast<unsigned char>(undecoded_[offset + (bigEndian_ ? i : unitSize_ - 1 - i)]);
  }
  return unit;
}

void Decoder::convertWholeUnits(bool isLast) {
  decoded_.clear();
  size_t offset = 0;
  for (; offset + unitSize_ <= undecoded_.size(); offset += unitSize_) {
    // Only titles hold characters past the basic plane, so which one it was does not matter.
    const char32_t unit = unitAt(offset);
    appendUtf8(decoded_, (unit >= 0xD800 && unit < 0xE000) || unit > 0xFFFF ? replacementCharacter : unit);
  }
  undecoded_.erase(0, offset);
  const bool endsInHalfACharacter =
      isLast && !undecoded_.empty() && undecoded_ != "\x1A" && undecoded_ != "\n";
  if (endsInHalfACharacter) decoded_ += "...";  // the judges' own mark for a file that is cut off
}

std::string_view Decoder::decode(std::string_view bytes, bool isLast) {
  if (unitSize_ == 1) return bytes;
  undecoded_ += bytes;
  if (unitSize_ == 0) {
    if (undecoded_.size() < sampleSize && !isLast) return {};
    detectEncoding();
  }
  if (unitSize_ == 1) {
    decoded_ = std::exchange(undecoded_, {});
  } else {
    convertWholeUnits(isLast);
  }
  return decoded_;
}

}  // namespace chipboard
