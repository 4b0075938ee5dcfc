#include "tester/read/titles.hpp"

#include "tester/read/table.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace chipboard {

bool mayBeDamagedCase(const Format& format, std::string_view text) {
  size_t places = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (isDigit(text[i]) && (i == 0 || !isDigit(text[i - 1]))) ++places;
  }
  return 2 * places >= format.fields.size() || firstToken(text).number;
}

void Titles::add(int64_t line, std::string_view text, const Error& asCase) {
  if (!damagedCase_ && mayBeDamagedCase(format_, text)) damagedCase_ = asCase;
  last_ = text;
  lastLine_ = line;
}

void Titles::endAtCountOrHeader() {
  damagedCase_.reset();
  if (!looksLikeHeader(format_, last_, {})) last_.clear();
}

Result<> Titles::check(std::string_view firstCase) const {
  if (!firstCase.empty() && looksLikeHeader(format_, last_, firstCase)) {
    return refuse(
        "line {} has the header {}, which is not understood; name the columns {}, or start the line with "
        "\"# \" if it is a title",
        lastLine_, excerpt(last_), fieldNames(format_));
  }
  if (damagedCase_) return std::unexpected(*damagedCase_);
  return {};
}

void SkippedLines::add(int64_t line, std::string_view text) {
  constexpr int64_t linesNamed = 3;
  if (++count_ <= linesNamed) first_.push_back(formatted("line {} has {}", line, excerpt(text)));
}

void SkippedLines::add(const SkippedLines& others) {
  if (count_ == 0) first_ = others.first_;
  count_ += others.count_;
}

std::string SkippedLines::note(const Format& format) const {
  if (count_ == 0) return {};
  return formatted("Skipped {} of the input: {}{}. Cases are read as {}.", counted(count_, "line"),
                   joined(first_, ", "), count_ > std::ssize(first_) ? ", and so on" : "",
                   fieldNames(format));
}

}  // namespace chipboard
