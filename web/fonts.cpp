#include "fonts.hpp"

namespace chipboard::web {
namespace {

// Defines regularFont, boldFont and glyphRanges.
#include "font_data.inc"

// Inter's metrics, in em. ImGui sizes a font by its line, and CSS by its em.
constexpr float lineHeight = 1.21F;
constexpr float capitalHeight = 0.727F;

}  // namespace

std::span<const unsigned char> fontFile(bool isBold) {
  return isBold ? std::span<const unsigned char>(boldFont) : std::span<const unsigned char>(regularFont);
}

void loadFonts(double scale) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors;
  for (const Font font : {Font::small, Font::body, Font::strong, Font::large}) {
    const auto file = fontFile(font == Font::strong || font == Font::large);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = scale < 2 ? 2 : 1;
    config.RasterizerMultiply = scale < 2 ? 1.15F : 1;  // unhinted small text is faint otherwise
    atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()),
                               std::round(static_cast<float>(sizeOf(font) * scale) * lineHeight), &config,
                               glyphRanges);
  }
}

ImFont* fontFor(Font font) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)]; }

float capitalsMiddle(Font font) {
  return fontFor(font)->Ascent - fontFor(font)->FontSize / lineHeight * capitalHeight / 2;
}

}  // namespace chipboard::web
