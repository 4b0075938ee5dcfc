#include "draw/camera.hpp"
#include "draw/rulers.hpp"
#include "draw/svg.hpp"
#include "helpers.hpp"

namespace chipboard {
namespace {

constexpr Box area{80, 30, 880, 630};
constexpr Grid largest{{1'000'000, 1'000'000'000}};

TEST(Camera, OpensASmallBoardWholeWithSquareCells) {
  Camera camera({{6, 5}}, area);
  camera.open(blockOf({1, 1}));
  EXPECT_EQ(camera.boardBox(), (Box{230, 30, 730, 630}));
  EXPECT_EQ(camera.centerOf({1, 1}), (Point{280, 80}));
  EXPECT_EQ(camera.nearestCell({230.5, 30.5}), (Cell{1, 1}));
  EXPECT_EQ(camera.nearestCell({729.5, 629.5}), (Cell{6, 5}));
  EXPECT_EQ(camera.nearestCell({229.5, 630.5}), (Cell{6, 1}));
}

TEST(Camera, OpensALargeBoardFramedOnTheFocus) {
  Camera camera(largest, area);
  camera.open(blockAround({999'990, 999'999'990}, {1'000'000, 1'000'000'000}));
  EXPECT_TRUE(camera.shows({999'990, 999'999'990}) && camera.shows({1'000'000, 1'000'000'000}));
  EXPECT_GT(camera.cellSide(), 20);
  for (int64_t back = 0; back < 10; ++back) {
    const Cell cell{1'000'000 - back, 1'000'000'000 - back};
    EXPECT_EQ(camera.nearestCell(camera.centerOf(cell) + camera.cellSize() * 0.49), cell);
    EXPECT_EQ(camera.nearestCell(camera.centerOf(cell) - camera.cellSize() * 0.49), cell);
  }
}

TEST(Camera, ThinBoardsFillTheView) {
  for (const Board board : {largest.board, Board{1'000'000, 1}, Board{1000, 1'000'000}, Board{3, 3000}}) {
    const Camera camera({board}, area);
    EXPECT_TRUE(camera.showsWholeBoard());
    EXPECT_GT(camera.boardBox().width(), area.width() * 0.9);
    EXPECT_GT(camera.boardBox().height(), area.height() * 0.9);
  }
}

TEST(Camera, ZoomsAboutThePointerFromTheWholeBoardToOneCell) {
  Camera camera(largest, area);
  const Cell target{999'999, 999'999'998};
  const Point pointer = camera.centerOf(target);
  for (int i = 0; i < 40; ++i) camera.zoom(1.8, pointer);
  EXPECT_EQ(camera.nearestCell(pointer), target);
  EXPECT_EQ(camera.cellSize().x, camera.cellSize().y);
  EXPECT_GT(camera.cellSide(), 100);
}

TEST(Camera, AViewShowsTheSameCellsOnAnotherScreen) {
  Camera desk(largest, area);
  desk.jumpTo({500'000, 123'456'789});
  Camera phone(largest, {0, 0, 300, 400});
  phone.show(desk.view());
  EXPECT_EQ(phone.nearestCell(phone.area().center()), (Cell{500'000, 123'456'789}));
  EXPECT_EQ(phone.visible().columns, desk.visible().columns);
}

TEST(Rulers, LabelsNeverOverlapAtAnyZoom) {
  Camera camera(largest, area);
  for (int i = 0; i < 70; ++i) {
    Scene scene({0, 0, 892, 680});
    paintRulers(scene, camera);
    std::vector<Box> boxes;
    for (const shape::Text& text : shapesOf<shape::Text>(scene)) {
      const double width = textWidth(text.text, text.font);
      const Box box = Box::around(text.at - Point{text.align == Align::right ? width / 2 : 0, 0}, width, 12);
      for (const Box& other : boxes) ASSERT_TRUE(overlap(box, other).empty()) << text.text;
      boxes.push_back(box);
    }
    ASSERT_GE(boxes.size(), 3);
    camera.zoom(1.35, {700, 500});
  }
}

TEST(Svg, TextStaysText) {
  Scene scene({0, 0, 100, 100});
  scene.text({50, 50}, "<script>&\"", Role::ink, Font::body);
  const std::string svg = writeSvg(scene, Theme::light, "</title>");
  EXPECT_CONTAINS(svg, ">&#60;script&#62;&#38;&#34;</text>");
  EXPECT_CONTAINS(svg, "<title>&#60;/title&#62;</title>");
}

// WCAG 2's relative luminance and contrast ratio.
double contrast(Role a, Role b, Theme theme) {
  const auto luminance = [theme](Role role) {
    const auto channel = [&](unsigned shift) {
      const double value = ((colorOf(role, theme) >> shift) & 0xFFU) / 255.0;
      return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * channel(16) + 0.7152 * channel(8) + 0.0722 * channel(0) + 0.05;
  };
  return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

TEST(Palette, TextMeetsAaAndOutcomesDifferInGrey) {
  using enum Role;
  for (const Theme theme : {Theme::light, Theme::dark}) {
    for (const Role text : {ink, muted, danger, aliceInk, bobInk, reachInk}) {
      for (const Role ground : {page, surface, control, controlHover}) {
        EXPECT_GE(contrast(text, ground, theme), 4.5) << int(text) << " on " << int(ground);
      }
    }
    for (const Role ground : {reach, lightSquare, darkSquare}) EXPECT_GE(contrast(ink, ground, theme), 4.5);
    EXPECT_GE(contrast(onAccent, accent, theme), 4.5);
    for (const auto& [a, b] : {std::pair{alice, bob}, {alice, cell}, {bob, cell}}) {
      EXPECT_GE(contrast(a, b, theme), 1.5);
    }
  }
}

}  // namespace
}  // namespace chipboard
