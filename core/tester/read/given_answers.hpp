// What a program's output says about each case.
#pragma once

#include <vector>

#include "game/format.hpp"

namespace chipboard {

// A piece of the output, for a message.
struct Quotation {
  int64_t line = 0;
  std::string text;  // in quotes
};

struct UnreadableAnswer {
  size_t index = 0;  // of the case in whose place it stands
  Quotation quotation;
};

struct GivenAnswers {
  // What became of the numbers before the answers.
  enum class Order : std::uint8_t { asWritten, byNumbers, despiteNumbers };

  std::vector<Answer> values;                // one for each case
  std::vector<UnreadableAnswer> unreadable;  // the first of them
  int64_t extra = 0;                         // answers too many, and text between the answers
  Quotation firstExtra;
  std::optional<Quotation> firstTitle;    // text above or below the answers, which was skipped
  std::optional<Quotation> firstOffForm;  // a line that is not as a judge wants it
  Order order = Order::asWritten;

  // "Bob", "nothing", or what stood there.
  std::string describe(const Format& format, size_t index) const;
};

// Whether the cases and the output are both whole. If not, their lengths say nothing about each other.
enum class Extent : std::uint8_t { whole, cutOff };

}  // namespace chipboard
