// The keys that hold written rules and their pieces.
#pragma once

#include "game/link_keys.hpp"
#include "lab/request.hpp"

namespace chipboard::lab {

// The text and its endings. After an error in reading, the rules are null.
void writtenRulesKeys(LinkKeys& keys, WrittenRules& rules);
// The numbers of each spot in turn.
void spotsKey(LinkKeys& keys, std::string_view key, std::vector<Spot>& spots,
              std::span<const std::string> names);

}  // namespace chipboard::lab
