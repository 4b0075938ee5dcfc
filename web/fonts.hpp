// All that depends on ImGui's font interface, which changes after version 1.91.
#pragma once

#include <imgui.h>

#include <span>

#include "draw/scene.hpp"

namespace chipboard::web {

// Builds the atlas for so many device pixels to a pixel of the Scene.
void loadFonts(double scale);
ImFont* fontFor(Font font);
// From the top of a line of text to the middle of its capitals, in device pixels.
float capitalsMiddle(Font font);
// As TrueType, which the HTML uses too.
std::span<const unsigned char> fontFile(bool isBold);

}  // namespace chipboard::web
