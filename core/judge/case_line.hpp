// One line of an input is read in two steps. Rules rewrite it, each for one form in which people bring
// cases. A strict parser then takes what is left, which must be whole numbers between spaces.
#pragma once

#include "game/format.hpp"
#include "text/error.hpp"
#include "text/margins.hpp"

namespace chipboard {

class Table;

// For each position on a line, the field that stands there.
using FieldOrder = std::array<size_t, Case{}.size()>;
inline constexpr FieldOrder judgesOrder{0, 1, 2, 3, 4, 5, 6, 7};

struct CaseLine : RewrittenLine {
  CaseLine(const Format& itsFormat, std::string_view line) : RewrittenLine(line), format(itsFormat) {}

  // With cases as writeCase gives them. No further rule applies to these, nor to a title.
  void rewriteAsCases(std::string cases);

  const Format& format;

  // What the lines above it have shown.
  const Table* table = nullptr;
  FieldOrder order = judgesOrder;
  bool isFirst = false;            // there was no count and no case
  bool colonsMaySeparate = false;  // the last case was like 1:9:5, or a count has promised the first

  // What the rules have found.
  std::string label;
  std::optional<int64_t> count;  // that stood before the cases
  bool isList = false;           // it showed where each of its cases ends
  bool isCutOff = false;
  bool isTitle = false;
  bool isInJudgesForm = false;
};

// The errors of rules and of the parser lack their subject, which is "line 3" or "The position".
using CaseRule = Result<> (*)(CaseLine&);

Result<> applyRules(std::span<const CaseRule> rules, CaseLine& line);

// The strict parser: how many numbers the line has, if it has nothing else.
Result<size_t> parseNumbers(const CaseLine& line);
// Takes a case, unchecked, off the front of a line that has passed the parser.
Case takeCase(CaseLine& line);

std::unexpected<Error> wrongNumberOfFields(const Format& format, size_t numbers);
std::unexpected<Error> notANumber(const Format& format, std::string_view word, size_t field);

// One case, as typed into the position field or given on the command line.
Result<Case> readCase(const Format& format, std::string_view text);

}  // namespace chipboard
