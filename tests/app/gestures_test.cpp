#include "app/board.hpp"
#include "app/tools.hpp"

namespace chipboard {
namespace {

TEST_F(Board6x5, AWidenedStripTakesADropAPixelAway) {
  session.openLink("#chips?h=1e6&w=1e9&a=1,1&b=1000000,500000000");
  type({"0"});
  const Point strip = at(500'000, 500'000'000).at;
  for (const double down : {0, 4}) {
    const Point point = strip + Point{1, down};
    const Role drawn = fillAt(session.scene(), point);
    drag(at(1, 1), {0, point});
    EXPECT_EQ(session.shown().answer, drawn == Role::alice ? "Alice" : "Bob");
    type({"z"});
  }
}

TEST_F(Board6x5, TheDiagonalOfOneGapTakesAClickAPixelAway) {
  session.openLink("#chips?h=100&w=1e9&a=1,1&b=4,9&mode=pairs");
  click({0, at(400'000'000, 400'000'000).at + Point{1, 0}});
  EXPECT_EQ(session.shown().answer, "Alice");
}

TEST_F(Board6x5, TheWinningGuessAmongABillionTakesAClickUnlessItIsHidden) {
  for (const bool isHidden : {false, true}) {
    session.openLink(
        formatted("#guess?l=1&r=1e9&x=3e8&mode=play&side=both{}", isHidden ? "&answers=hidden" : ""));
    click({0, at(1, 600'000'000).at + Point{2, 0}});
    EXPECT_EQ(shown() == "1 599999999 300000000", !isHidden);
  }
}

TEST_F(Board6x5, AGuessCanBeTyped) {
  session.openLink("#guess?l=1&r=1e9&x=3e8&mode=play&side=both");
  EXPECT_FALSE(session.openText("0"));
  EXPECT_CONTAINS(session.error(), "Alice's guess must be from 1 to 1000000000");
  EXPECT_TRUE(session.openText(" 600,000,000 "));
  EXPECT_EQ(shown(), "1 599999999 300000000");
}

TEST_F(Board6x5, AgainstTheComputerBackGoesToTheUsersLastTurn) {
  session.openLink("#chips?h=20&w=5&a=1,2&b=19,3&mode=play&side=bob&moves=best5");
  for (const int64_t step : {3, 1, 1}) {
    type({"ArrowUp"});
    EXPECT_EQ(session.document().movesShown, step);
  }
  type({"ArrowDown"});
  EXPECT_EQ(session.document().movesShown, 3);
}

TEST_F(Board6x5, AClickInTheListOfMovesLeavesItWhereItIs) {
  session.openLink("#chips?h=30&w=5&a=1,2&b=29,3&mode=play&side=watch&step=12");
  const Control before = control("moves");
  ASSERT_EQ(before.options.size(), 28);
  for (const Option& option : before.options) {
    session.apply(option.action);
    EXPECT_EQ(control("moves").options.front().label, before.options.front().label);
  }
}

TEST_F(Board6x5, TheListOfALongGameHasTheTenMovesBeforeThePresentOne) {
  for (int step = 1; step < 100; ++step) {
    session.openLink(formatted("#chips?h=1000&w=5&a=1,2&b=999,3&mode=play&side=watch&step={}", step));
    const std::vector<Option> moves = control("moves").options;
    ASSERT_GE(std::ranges::find_if(moves, &Option::isSelected) - moves.begin(), std::min(step - 1, 10));
  }
}

TEST_F(Board6x5, ADigitPlaysThatGuessOrNothing) {
  session.openLink("#guess?l=2&r=13&x=6&mode=play&side=both");
  EXPECT_FALSE(session.pressKey("1"));  // it may begin 10 to 13
  type({"3"});
  EXPECT_EQ(shown(), "4 13 6");
  EXPECT_FALSE(session.pressKey("3"));
}

TEST_F(Board6x5, ScrollingInOnAChipKeepsIt) {
  session.openLink("#chips?h=1e6&w=1e9&a=300000,200000000&b=900000,900000000");
  const Point pointer = at(300'000, 200'000'000).at + Point{5, -4};
  for (int notch = 0; notch < 40; ++notch) session.wheel(pointer, 1);
  EXPECT_GT(session.shown().camera.cellSide(), 20);
  EXPECT_LT(length(at(300'000, 200'000'000).at - pointer), 2 * session.shown().camera.cellSide());
}

TEST_F(Board6x5, InPlayTheLegalMovesStayInViewAndUncovered) {
  for (const Box bounds : {usualBounds, Box{0, 0, 360, 360}}) {
    for (const char* view : {"", "&view=5,40000000,12,16", "&side=both&view=5,40000000,12,16"}) {
      session.resize(bounds);
      session.openLink(formatted("#chips?h=1e6&w=1e9&a=5,40000000&b=900000,40000300&mode=play{}", view));
      for (int64_t turn = 0; turn < 30; ++turn) {
        const auto match = session.shown().state().match();
        const MoveId move = match->offeredMoves().back();
        const Cell target = match->targetOf(move).value();
        const int64_t before = session.document().movesShown;
        ASSERT_TRUE(session.shown().camera.shows(target)) << view;
        click(at(target.row, target.column));
        ASSERT_GT(session.document().movesShown, before) << view;
        ASSERT_EQ(session.document().line.turn(session.document().start, before + 1).move, move);
      }
    }
  }
}

TEST_F(Board6x5, TheToolsAndTheMinimapLieOutsideTheBoardAndComeWhenItDoesNotFit) {
  const auto toolsOnShow = [this] {
    return std::ranges::count(control("tools").options, false,
                              [](const Option& tool) { return tool.box.empty(); });
  };
  EXPECT_EQ(toolsOnShow(), 2);
  session.openLink("#chips?h=1e6&w=1e9&a=999999,999999999&b=1000000,1e9");
  EXPECT_EQ(toolsOnShow(), 8);
  for (const Box bounds : {usualBounds, Box{0, 0, 280, 280}, Box{0, 0, 1200, 500}}) {
    session.resize(bounds);
    const Tools tools = toolsOf(session.shown());
    for (const Box box : {tools.band.undoTools, tools.band.zoomTools, tools.band.minimap}) {
      EXPECT_FALSE(box.empty());
      EXPECT_TRUE(overlap(box, session.shown().camera.area()).empty());
      EXPECT_TRUE(overlap(box.grown(-2), tools.band.legend).empty());
    }
  }
}

TEST_F(Board6x5, InAnEmbedOneFingerMovesAChipButNotTheView) {
  session.openLink("#chips?h=1000&w=1000&a=500,500&b=503,500");
  const std::string before = link();
  const auto finger = [](Pointer pointer) {
    return Pointer{.at = pointer.at, .isFinger = true, .mayPan = false};
  };
  drag(finger(at(501, 503)), finger(at(504, 503)));
  EXPECT_EQ(link(), before);
  drag(finger(at(500, 500)), finger(at(500, 502)));
  EXPECT_EQ(shown(), "1000 1000 500 502 503 500");
}

TEST_F(Board6x5, ADoubleClickInPairsPicksNothingUp) {
  session.openLink("#chips?h=5&w=5&a=1,1&b=2,1&mode=pairs&picture=gap");
  Pointer pointer = at(1, 1);
  click(pointer);
  pointer.seconds += 0.15;
  click(pointer);
  EXPECT_FALSE(session.gestures().heldPiece());
  pointer.seconds += 1;
  click(pointer);
  EXPECT_TRUE(session.gestures().heldPiece());
}

TEST_F(Board6x5, EnterShowsTheCursorBeforeItPlays) {
  type({"m", "Enter"});
  EXPECT_EQ(shown(), "6 5 2 2 5 3");
  EXPECT_EQ(session.shown().pointedCell, (Cell{3, 2}));
  type({"Enter"});
  EXPECT_CONTAINS(link(), "moves=2,");
}

}  // namespace
}  // namespace chipboard
