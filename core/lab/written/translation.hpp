#pragma once

#include "game/state.hpp"
#include "lab/link.hpp"

namespace chipboard::lab {

// The same game as text. Nothing for two chips, blocks, goals or joined edges.
std::optional<std::string> writeAsRules(const Rules& rules, int64_t origin);
// That game with the setup's pieces and settings, or else an example to start from.
Result<AnyState> asWritten(const Setup& setup);

}  // namespace chipboard::lab
