// What may stand around the content of a line, in an input and in an output alike. Lines are trimmed.
#pragma once

#include <string_view>

#include "text/format.hpp"

namespace chipboard {

// A line on its way through a reader's rules. It cannot be copied, since `text` may point into it.
class RewrittenLine {
 public:
  // The line is folded, and outlives this object.
  explicit RewrittenLine(std::string_view line) : written(line), text(trimmed(line)) {}
  RewrittenLine(const RewrittenLine&) = delete;
  RewrittenLine& operator=(const RewrittenLine&) = delete;

  void rewrite(std::string next) { text = trimmed(rewritten_ = std::move(next)); }

  std::string_view written;  // with any tabs before it, which are empty cells
  std::string_view text;

 private:
  std::string rewritten_;
};

// Without "# …" or "// …", be it the whole line or what follows a number.
std::string_view withoutComment(std::string_view line);
// Without Markdown's ``` and the language after it.
std::string_view withoutFence(std::string_view line);

struct Labelled {
  std::string_view label;  // "Case #3" of "Case #3: Bob", or "3" of "3) Bob"
  std::string_view body;
};

Labelled splitLabel(std::string_view line);

// Whether the line ends in the dots with which judges shorten a long file.
bool endsInEllipsis(std::string_view line);
// Such a line without the dots, and without the word that they may have cut short.
std::string_view beforeEllipsis(std::string_view line);

}  // namespace chipboard
