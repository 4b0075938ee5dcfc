// What one line of an input is: nothing, a title, a count, or cases.
#pragma once

#include <functional>

#include "game/format.hpp"
#include "text/error.hpp"
#include "text/tokens.hpp"

namespace chipboard {

// For each position on a line, the field that stands there.
using FieldOrder = std::array<size_t, Case{}.size()>;
inline constexpr FieldOrder judgesOrder{0, 1, 2, 3, 4, 5, 6, 7};

class CaseLine {
 public:
  // A line that only looks like cases, with a slip in it, is still of the kind `cases`: reading it
  // then fails, where skipping it as a title would lose a case in silence.
  enum class Kind : std::uint8_t { blank, text, count, cases };
  using Sink = std::function<Result<>(const Case&)>;

  // The line is folded, and outlives this object.
  CaseLine(const Format& format, std::string_view line);

  Kind kind() const { return kind_; }
  std::string_view body() const { return body_; }
  size_t numbers() const { return numbers_; }
  // Whether it has numbers only, and too few for a case.
  bool isFragment() const {
    return kind_ != Kind::text && numbers_ > 0 && numbers_ == tokens_ && numbers_ < format_.fields.size();
  }
  // Of a line of the kind `count`, and of a whole file on one line.
  std::optional<int64_t> count() const;

  // Hands each case to the sink, unchecked. `place` starts the messages: "line 3".
  Result<> read(std::string_view place, const FieldOrder& order, bool mayHoldSeveral, const Sink& sink) const;

 private:
  void scan();
  Kind classify(std::string_view label) const;
  bool looksLikeCases() const;
  size_t fieldNamed(const Token& token) const;
  std::unexpected<Error> notANumber(std::string_view place, const Token& token, size_t field) const;

  Result<> readShorthands(const Sink& sink) const;
  Result<> readNamed(std::string_view place, const Sink& sink) const;
  Result<> readInOrder(std::string_view place, const FieldOrder& order, bool mayHoldSeveral,
                       const Sink& sink) const;

  const Format& format_;
  std::string_view body_;
  Kind kind_ = Kind::blank;

  // Tallies of the body's tokens. Marks are not counted.
  size_t tokens_ = 0;
  size_t numbers_ = 0;
  size_t longestRun_ = 0;  // of numbers side by side
  size_t words_ = 0;
  size_t fieldNames_ = 0;
  size_t otherNames_ = 0;
  size_t shorthands_ = 0;
  size_t digitGroups_ = 0;
  Token first_;
  int64_t firstNumber_ = 0;
};

std::unexpected<Error> wrongNumberOfFields(const Format& format, std::string_view place, size_t numbers);

// One case, as typed into the position field or given on the command line.
Result<Case> readCase(const Format& format, std::string_view text);

}  // namespace chipboard
