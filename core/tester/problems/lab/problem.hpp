// A game of the Lab as a judge would pose it: a case is a start within the tested ranges, or a list of them.
#pragma once

#include "lab/solving.hpp"
#include "lab/state.hpp"
#include "tester/problems/problem.hpp"

namespace chipboard::lab {

// This solves the rules, which may turn out to be past the limits.
Result<Problem> problemOf(const std::shared_ptr<const State>& state, const OnWork& onWork = {});

// What the parts of a problem share. Its spots are in the numbers that a program reads.
struct PosedGame {
  SolveRequest request;
  StartTable starts;
  ProgramFormat format;
  CaseOrder order;
  Parts ownParts;  // of the link

  const Numbering& numbering() const { return starts.numbering; }
  bool hasTwoChips() const { return request.painted() != nullptr && request.painted()->hasTwoChips; }
  bool isStart(const Spot& spot) const { return numbering().isWithinRanges(spot) && starts.valueOf(spot); }
  bool isValid(const Case& numbers) const;
  Case caseOf(const Spot& spot) const { return order.caseOf({&spot, 1}); }
  // These take a valid case.
  Value valueOf(const Case& numbers) const;
  int64_t grundyOf(const Parts& parts) const;
};

using SharedGame = std::shared_ptr<const PosedGame>;

Trials trialsOf(const SharedGame& game);
Vocabulary vocabularyOf(const SharedGame& game);
// The slips in reading a case, and the formats that a program may have been written for.
std::vector<Misreading> misreadingsOf(const SharedGame& game);
std::vector<OtherFormat> otherFormatsOf(const SharedGame& game);
// Without its answers.
Format inputFormatOf(const SharedGame& game, const CaseOrder& order, InputLayout layout);

}  // namespace chipboard::lab
