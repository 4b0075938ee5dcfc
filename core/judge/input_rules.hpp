// The rules for a line of an input file. Those that also hold for a typed case are in case_rules.hpp.
#pragma once

#include "judge/case_rules.hpp"

namespace chipboard::case_rules {

// Takes the next member "input": "…" off the front of a line, and returns its text, folded and with its
// lines ended by \n. A string that the line leaves open ends in an ellipsis, like any file that is cut off.
std::optional<std::string> takeJsonInput(std::string_view& line);

// Under the header id,column,row:  7,4,5  →  5 4
Result<> pickColumns(CaseLine& line);
// "url": "https://…/1921/problem/E",  →  a title
Result<> skipJsonMember(CaseLine& line);
// 10:45:30  →  one word, and so no three numbers
Result<> joinClockTime(CaseLine& line);
// tests = [(5, 4)]  →  [(5, 4)]
Result<> dropVariable(CaseLine& line);
// t = 12  →  12
Result<> dropCountName(CaseLine& line);
// Round 920 (Div. 3)  →  a title. What looks like a case with a slip in it is left for the parser to refuse.
Result<> skipTitle(CaseLine& line);
// 5 4 1 1...  →  5 4 1, cut off
Result<> dropCutOffEnd(CaseLine& line);
// [(5, 4), (1, 1)]  →  a list, if each item is one case
Result<> checkListItems(CaseLine& line);
// 2 5 4 1 1  →  5 4 1 1, with a count of 2
Result<> takeLeadingCount(CaseLine& line);

// A new form of a line is one more rule here.
inline constexpr std::array forInputs{pickColumns,   skipJsonMember, dropFence,      dropComment,
                                      joinClockTime, dropVariable,   dropLabel,      dropCountName,
                                      skipTitle,     dropCutOffEnd,  checkListItems, readSquares,
                                      orderNames,    spaceOut,       dropDecoration, takeLeadingCount};

}  // namespace chipboard::case_rules
