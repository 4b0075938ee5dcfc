// The build runs this program, which prints the palette as the page's CSS variables.
#include <cstdio>

#include "draw/palette.hpp"

namespace chipboard {
namespace {

void printTheme(const char* selector, const char* scheme, Theme theme) {
  std::printf("%s {\n  color-scheme: %s;\n", selector, scheme);
  for (const Swatch& swatch : palette()) {
    std::printf("  --%s: #%06x;\n", swatch.cssName, colorOf(swatch.role, theme));
  }
  std::printf("}\n");
}

}  // namespace
}  // namespace chipboard

int main() {
  chipboard::printTheme(":root", "light", chipboard::Theme::light);
  chipboard::printTheme("[data-theme='dark']", "dark", chipboard::Theme::dark);
}
