// One piece has one vocabulary, and one heap one number.
#include "app/board.hpp"
#include "solved_session.hpp"

namespace chipboard::lab {
namespace {

// Take 1, 3 or 4. A heap loses if its remainder by 7 is 0 or 2, and the Grundy numbers are 0 1 0 1 2 3 2.
constexpr std::string_view hundredSticks = "#lab?h=1&w=100&a=1,32&alice=0,-4;0,-3;0,-1&stuck=loses&origin=0";

struct OnePieceGame : Board6x5 {
  void open(std::string_view address, std::string_view keys = "") {
    ASSERT_TRUE(session.openLink(formatted("{}{}", address, keys))) << session.error();
    solveLab(session);
  }
  Role fillOfCell(int64_t row, int64_t column) const {
    const Camera camera = session.shown().camera;
    return fillAt(session.scene(), camera.centerOf({row, column}) + camera.cellSize() * 0.3);
  }
};

// (9, 15) is one of Wythoff's pairs, and (10, 16) is not.
TEST_F(OnePieceGame, ALosingCellHasOneColourInEveryView) {
  for (const char* view : {"", "?why=1", "?mode=play", "?round=12", "?first=bob", "?first=bob&why=1"}) {
    open("#lab", view);
    EXPECT_EQ(fillOfCell(10, 16), Role::losing) << view;
    EXPECT_NE(fillOfCell(11, 17), Role::losing) << view;
    EXPECT_CONTAINS(textsOf(session.scene()), "Losing for the player to move") << view;
  }
  open("#lab");
  EXPECT_EQ(session.shown().verdict, "From (14, 20) the player to move wins, in 13 moves.");
  EXPECT_EQ(session.shown().answer, "Alice");
}

TEST_F(OnePieceGame, AReleasedLinkToEveryStartOpensTheMapWithItsCounts) {
  open(hundredSticks, "&mode=pairs");
  EXPECT_EQ(session.shown().modeId, ModeId::map);
  EXPECT_EQ(control("mode").options.size(), 2);
  EXPECT_CONTAINS(textsOf(session.scene()), "Losing for the player to move: 29");
  EXPECT_CONTAINS(session.diagram(), "Winning: 71");
}

TEST_F(OnePieceGame, AHeapWrapsAtItsPeriodUnlessThatIsASecret) {
  open(hundredSticks, "&numbers=grundy");
  EXPECT_EQ(session.shown().camera.grid().places(), (Board{15, 7}));
  EXPECT_CONTAINS(session.diagram(), "91 0 1 0 1 2 3 2\n98 0 1\n");
  EXPECT_CONTAINS(session.figure({}), ">3</text>");
  EXPECT_EQ(fillOfCell(1, 99), Role::losing);
  EXPECT_NE(fillOfCell(1, 5), fillOfCell(1, 6));
  EXPECT_EQ(fillOfCell(1, 5), fillOfCell(1, 7));
  type({"v"});
  EXPECT_EQ(session.shown().camera.grid().rowLength, 10);
  session.slide("row-length", 25, false);
  EXPECT_CONTAINS(link(), "width=25");
  EXPECT_EQ(show(documentOf(link())).camera.grid().places(), (Board{4, 25}));
}

TEST_F(OnePieceGame, AWrappedHeapIsDraggedTypedAndSteppedThrough) {
  open(hundredSticks);
  drag(at(1, 32), at(1, 59));
  EXPECT_CONTAINS(session.shown().verdict, "From 58 the player to move loses");
  type({"ArrowUp", "ArrowRight"});
  EXPECT_EQ(positionLineOf(*session.document().game, session.document().start).numbers, "52");
  EXPECT_TRUE(session.openText("8"));
  EXPECT_EQ(shown(), "0 8");
  EXPECT_TRUE(session.openText("0 11"));
  session.choose("mode", 1);
  EXPECT_EQ(mapped(control("next-move").options, &Option::caption),
            (std::vector<std::string>{"Take 4", "Take 3", "Take 1"}));
  EXPECT_EQ(control("next-move").options[0].result.text, "Losing for Bob");
}

TEST_F(OnePieceGame, AnUnsolvedBoardIsAnEmptyGrid) {
  ASSERT_TRUE(session.openLink("#lab?h=8&w=8&a=1,1&b=8,8"));
  EXPECT_EQ(fillOfCell(8, 1), Role::surface);
  solveLab(session);
  EXPECT_EQ(fillOfCell(8, 1), Role::cell);
}

TEST_F(OnePieceGame, ANewGameKeepsNothingOfTheLast) {
  open("#lab");
  session.choose("new-game", 0);
  EXPECT_EQ(link(), "#lab?h=12&w=12&a=9,10&alice=none&stuck=loses");
}

TEST_F(OnePieceGame, TapsCountUpAGrundyNumberAsFarAsThereAreMoves) {
  open(hundredSticks, "&tap=number&answers=hidden");
  for (const char* written : {"written=1,2,0", "written=1,2,1"}) {
    click(at(1, 2));
    EXPECT_CONTAINS(link(), written);
    EXPECT_EQ(readLink(link()), session.document());
  }
  click(at(1, 2));
  EXPECT_FALSE(link().contains("written"));
}

}  // namespace
}  // namespace chipboard::lab
