// What may stand around the data, in an input and in an output alike.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace chipboard {

// The line without Markdown's code fence, and without a comment that starts with "# " or "//".
std::string_view withoutComment(std::string_view line);

// A heading is made of the words that problem statements use, and at most one number.
enum class Heading : std::uint8_t {
  cases,    // "Sample Input 2"
  answers,  // "Output", "Note"
  other,    // "Copy"
};

std::optional<Heading> headingOf(std::string_view line);

struct LabelledText {
  std::string_view label;  // "Case #3" of "Case #3: Bob". Empty if there is none.
  std::string_view body;
};

// Splits "3. Bob" or "3) Bob" after the number.
std::optional<LabelledText> splitListItem(std::string_view line);

// Whether the line ends in the dots with which judges shorten a long file.
bool endsInEllipsis(std::string_view line);
// Such a line without the dots, and without the word that they may have cut short.
std::string_view beforeEllipsis(std::string_view line);

}  // namespace chipboard
