// The whole picture: a game's own, and around it all that the games share.
#pragma once

#include "app/flags.hpp"

namespace chipboard {

Scene compose(const Shown& shown, const Stage& stage, Box bounds, const Flags* flags = nullptr,
              bool hasMinimap = false);

// A document at rest, as SVG. Around a board that is wholly in view, the blank space is trimmed.
std::string writeFigure(const Document& document, Box bounds, Theme theme, const Flags* flags = nullptr);
// The same picture as text, with its key.
std::string writeDiagram(const Shown& shown, const Flags* flags = nullptr);
// With the position and the verdict above it.
std::string writeTitledDiagram(const Document& document, const Flags* flags = nullptr);

}  // namespace chipboard
