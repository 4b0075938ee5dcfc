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

// What a program depends on, besides its formulas.
struct ProgramRequest {
  SolveRequest game;
  ProgramFormat format;
  bool hasDraws = false;
};

// As the keys of a link, for the page's Worker.
std::string writeProgramRequest(ProgramRequest request);
ProgramRequest readProgramRequest(std::string_view keys);

// Refuses if a formula is missing that the game or the format needs.
Result<std::string> writeProgram(ProgramLanguage language, const FormulaTexts& formulas,
                                 const ProgramRequest& request);

}  // namespace chipboard::lab
