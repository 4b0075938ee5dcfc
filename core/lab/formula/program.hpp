// A whole solution from a game's formulas, in the format of its link.
#pragma once

#include "lab/program_format.hpp"

namespace chipboard::lab {

enum class ProgramLanguage : std::uint8_t { python, cpp };

// As Python. Those that are not known are empty.
struct FormulaTexts {
  std::string loses;
  std::string draws;
  std::string grundy;
};

// Refuses if a formula is missing that the game or the format needs.
Result<std::string> writeProgram(ProgramLanguage language, const FormulaTexts& formulas,
                                 const SolveRequest& request, const ProgramFormat& format, bool hasDraws);

}  // namespace chipboard::lab
