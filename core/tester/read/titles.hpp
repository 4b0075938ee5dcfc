// The text that an input's reader passes over.
#pragma once

#include <vector>

#include "game/format.hpp"
#include "text/error.hpp"

namespace chipboard {

// Whether the text starts with a number, or has digits in at least half as many places as a case has.
bool mayBeDamagedCase(const Format& format, std::string_view text);

// The titles above the first case. Only the lines below them show whether they are safe to skip: one may be a
// damaged case, or a header that is not understood.
class Titles {
 public:
  explicit Titles(const Format& format) : format_(format) {}

  // `asCase` is the error to give if it has to be taken for a case.
  void add(int64_t line, std::string_view text, const Error& asCase);
  // A count or a header follows, so no title above it was a case.
  void endAtCountOrHeader();
  // With the first case, or with no text at the end of a file that has none.
  Result<> check(std::string_view firstCase) const;

 private:
  const Format& format_;
  std::optional<Error> damagedCase_;
  std::string last_;
  int64_t lastLine_ = 0;
};

class SkippedLines {
 public:
  void add(int64_t line, std::string_view text);
  void add(const SkippedLines& others);
  // One sentence for the user, or nothing.
  std::string note(const Format& format) const;

 private:
  int64_t count_ = 0;
  std::vector<std::string> first_;
};

}  // namespace chipboard
