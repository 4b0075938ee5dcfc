#pragma once

#include <string>
#include <vector>

#include "text/error.hpp"

namespace chipboard::cli {

// Takes `--rules FILE` out of a subcommand's words, and puts the file's text into its Lab link. Without such
// a link, one is put first, which is where each subcommand has its game.
Result<> moveRulesIntoLink(std::vector<std::string>& words);

}  // namespace chipboard::cli
