#pragma once

#include "app/controls.hpp"

namespace chipboard {

// A key is named as KeyboardEvent.key names it, with "Shift+" before an arrow or "Ctrl+" before a letter.
struct Shortcut {
  std::string key;
  std::string help;  // empty for a key that the help lists under another
  Command run;
};

// The keys that work in the session's present game and mode.
std::vector<Shortcut> shortcutsOf(const Session& session);
// False if the key is none of them, and belongs to the browser.
bool pressKey(Session& session, std::string_view key, bool repeats);

}  // namespace chipboard
