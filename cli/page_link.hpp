#pragma once

#include <string>

#include "game/game.hpp"

namespace chipboard::cli {

// The address that opens a document: at the base URL if one is given, and else in the one-file page
// that came with this program. Without either it is just the fragment, which the position field takes.
std::string pageLink(const Document& document, std::string_view baseUrl);

}  // namespace chipboard::cli
