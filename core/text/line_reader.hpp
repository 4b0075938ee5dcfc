#pragma once

#include <string>
#include <string_view>

#include "text/decoder.hpp"
#include "text/error.hpp"

namespace chipboard {

inline constexpr size_t longestLine = 100'000'000;

// The base of the file readers. It takes a stream in chunks of any size, in any encoding and with any
// line ends, and hands on one folded line at a time. Stop feeding it after an error.
class LineReader {
 public:
  virtual ~LineReader() = default;

  Result<> feed(std::string_view bytes);
  Result<> finish();

 protected:
  // Of the line being read, from 1.
  int64_t lineNumber() const { return linesRead_; }

  virtual Result<> readLine(std::string_view line) = 0;
  virtual Result<> readEnd() = 0;
  // A reader's fast path: takes whole lines off the front of the text, and returns how many.
  virtual int64_t takeCleanLines(std::string_view& /*text*/) { return 0; }

 private:
  Result<> split(std::string_view text);
  Result<> deliver(std::string_view line);

  Decoder decoder_;
  std::string unfinishedLine_;
  bool afterCarriageReturn_ = false;
  int64_t linesRead_ = 0;
};

}  // namespace chipboard
