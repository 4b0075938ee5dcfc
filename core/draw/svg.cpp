#include "draw/svg.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

std::string escaped(std::string_view text) {
  std::string result;
  for (const char character : text) {
    if (std::string_view("<>&\"").contains(character)) {
      result += formatted("&#{};", static_cast<int>(character));
    } else {
      result += character;
    }
  }
  return result;
}

std::string px(double value) { return hundredths(std::llround(value * 100)); }

std::string placed(Box box) {
  return formatted(R"(x="{}" y="{}" width="{}" height="{}")", px(box.left), px(box.top), px(box.width()),
                   px(box.height()));
}

struct Writer {
  Theme theme;

  std::string color(Role role) const {
    std::string hex = "#";
    for (unsigned shift = 24; shift > 0; shift -= 4) {
      hex += hexDigits[(colorOf(role, theme) >> (shift - 4)) % 16];
    }
    return hex;
  }

  std::string paint(Role role, double outline = 0) const {
    if (outline == 0) return formatted(R"(fill="{}")", color(role));
    return formatted(R"(fill="none" stroke="{}" stroke-width="{}")", color(role), px(outline));
  }

  std::string operator()(const shape::Rectangle& rectangle) const {
    // Without crispEdges, hairlines of the background show between neighbouring fills.
    const std::string corners = rectangle.radius > 0 ? formatted(R"(rx="{}")", px(rectangle.radius))
                                                     : R"(shape-rendering="crispEdges")";
    return formatted("<rect {} {} {}/>", placed(rectangle.box), corners,
                     paint(rectangle.role, rectangle.outline));
  }

  std::string operator()(const shape::Disc& disc) const {
    return formatted(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", px(disc.center.x), px(disc.center.y),
                     px(disc.radius), paint(disc.role, disc.outline));
  }

  std::string operator()(const shape::Path& path) const {
    std::string steps;
    for (const Point point : path.points) {
      steps += formatted("{}{} {}", steps.empty() ? "M" : "L", px(point.x), px(point.y));
    }
    return formatted(R"(<path d="{}" {}/>)", steps, paint(path.role, path.width));
  }

  std::string operator()(const shape::Text& text) const {
    constexpr std::array<std::string_view, 4> anchors{"start", "middle", "end", "middle"};
    constexpr double halfCapitalHeight = 0.36;
    const bool isBold = text.font == Font::strong || text.font == Font::large;
    const std::string turn = text.align == Align::upright
                                 ? formatted(" transform=\"rotate(-90 {} {})\"", px(text.at.x), px(text.at.y))
                                 : "";
    return formatted(R"(<text x="{}" y="{}" font-size="{}"{}{} text-anchor="{}" {}>{}</text>)", px(text.at.x),
                     px(text.at.y + sizeOf(text.font) * halfCapitalHeight), px(sizeOf(text.font)),
                     isBold ? R"( font-weight="600")" : "", turn, anchors[static_cast<size_t>(text.align)],
                     paint(text.role), escaped(text.text));
  }
};

}  // namespace

std::string writeSvg(const Scene& scene, Theme theme, std::string_view title) {
  const std::string width = px(scene.bounds().width());
  const std::string height = px(scene.bounds().height());
  std::string svg = formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{} {} {} {}" )"
      R"(role="img" font-family="Inter, Helvetica, Arial, sans-serif">)"
      "\n<title>{}</title>\n",
      width, height, px(scene.bounds().left), px(scene.bounds().top), width, height, escaped(title));
  for (const ShapeGroup& group : scene.groups()) {
    if (group.shapes.empty() || group.clip.empty()) continue;
    // A nested viewport clips without an id, so that several figures can share one HTML page.
    const Box clip = group.clip;
    svg += formatted("<svg {} viewBox=\"{} {} {} {}\"{}>\n", placed(clip), px(clip.left), px(clip.top),
                     px(clip.width()), px(clip.height()),
                     group.opacity < 1 ? formatted(R"( fill-opacity="{}" stroke-opacity="{}")",
                                                   px(group.opacity), px(group.opacity))
                                       : "");
    for (const Shape& shape : group.shapes) svg += std::visit(Writer{theme}, shape) + '\n';
    svg += "</svg>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace chipboard
