// Each piece of state has one owner. These are the contradictions that showed when it had several.
#include "app/board.hpp"

namespace chipboard {
namespace {

TEST_F(Board6x5, ALinkHoldsTheViewAfterADragAndAChangeOfMode) {
  session.openText("1000 2000 400 500 480 520");
  const Box before = session.shown().camera.boxOf(Cell{400, 500});
  drag(at(480, 520), at(405, 502));
  EXPECT_EQ(shown(), "1000 2000 400 500 405 502");
  for (int modes = 0; modes < 2; ++modes) {
    const Box opened = shownAt(link()).camera.boxOf(Cell{400, 500});
    EXPECT_EQ(opened, session.shown().camera.boxOf(Cell{400, 500}));
    EXPECT_LT(length(opened.center() - before.center()), 0.5);
    type({"m"});
  }
}

// All that the controls and the address say, without the digits, in which two positions must differ.
std::string outlineOf(Session session, int steps) {
  for (int i = 0; i < steps; ++i) session.pressKey("ArrowDown");
  std::string text = session.shown().verdict + session.reason().text();
  for (const Control& control : controlsOf(session.shown())) {
    text +=
        formatted("{} {} {} {};", control.label, control.value, control.range.last, control.options.size());
  }
  const std::string link = writeLink(session.document());
  return text + link.substr(link.find("mode"));
}

TEST(Hidden, WatchLooksAlikeForACaptureAndADraw) {
  constexpr const char* link = "#chips?h=12&w=9&a=2,4&b=7,{}&mode=play&side=watch{}";
  for (const int steps : {0, 1, 3}) {
    const auto outline = [&](int column, std::string_view keys) {
      return outlineOf(sessionAt(formatted(link, column, keys)), steps);
    };
    EXPECT_EQ(outline(5, "&answers=hidden"), outline(6, "&answers=hidden"));
  }
  EXPECT_EQ(shownAt(formatted(link, 5, "")).answer, "Alice");
  EXPECT_EQ(shownAt(formatted(link, 6, "")).answer, "Draw");
}

template <class State>
concept GivesAnswersAway = requires(const State& state) { state->answers({}); };

TEST(Hidden, ShownHasNoWayToTheBestMove) {
  static_assert(!GivesAnswersAway<AnyState>, "only a Solver may get a state's answers");
  const std::string link = "#guess?l=1&r=99&x=5&mode=play&side=watch&step=1";
  ASSERT_TRUE(shownAt(link).answerSource);
  ASSERT_EQ(shownAt(link).line.length(), 10);

  const Shown hidden = shownAt(link + "&answers=hidden");
  EXPECT_FALSE(hidden.answerSource);
  // Its line ends with the moves on the board, and cannot be followed any further.
  EXPECT_EQ(hidden.line.length(), 1);
  EXPECT_EQ(hidden.stateAfter(2), hidden.state());
  EXPECT_EQ(hidden.line.turn(hidden.start, 2).move, MoveId());
}

TEST_F(Board6x5, EachChapterAndQuestionKeepsItsOwnHiding) {
  const std::array<std::string, 4> links{"#chips?h=6&w=5&a=2,2&b=5,3&answers=hidden",
                                         "#chips?h=7&w=5&a=2,2&b=5,3&lesson=4",
                                         "#chips?h=8&w=5&a=2,2&b=5,3&answers=hidden&lesson=5",
                                         "#chips?h=9&w=5&a=2,2&b=5,3&answers=hidden&show=cones&practice=7"};
  for (const std::string& each : links) session.openLink(each);
  type({"v"});
  for (size_t i = links.size() - 1; i-- > 0;) {
    type({"z"});
    EXPECT_EQ(link(), links[i]);
  }
}

TEST_F(Board6x5, AHiddenLinkDoesNotGradeTheMoves) {
  const std::string start = "#guess?l=1&r=13&x=5&mode=play&answers=hidden&side=both";
  session.openLink(start);
  session.openText("10");
  EXPECT_EQ(link(), start + "&moves=10");
  type({"v"});
  EXPECT_CONTAINS(link(), "moves=best1");
}

TEST_F(Board6x5, RevealHoldsThroughUndo) {
  type({"v"});
  drag(at(2, 2), at(1, 1));
  type({"v", "z"});
  EXPECT_EQ(link(), sample);
}

TEST_F(Board6x5, AfterTwoDragsAndBackUndoGoesToTheStart) {
  drag(at(2, 2), at(1, 1));
  const std::string first = link();
  drag(at(1, 1), at(1, 4));
  session.revisit(first, 1);
  EXPECT_EQ(session.announcement().text, "Alice on row 1, column 1.");
  type({"z"});
  EXPECT_EQ(link(), sample);
}

TEST_F(Board6x5, BackAfterAReloadOpensItsLinkAndCanBeUndone) {
  session.start("#chips?h=6&w=5&a=1,1&b=5,3");
  session.revisit(sample, 0);  // the number is now another step's
  EXPECT_EQ(link(), sample);
  type({"z"});
  EXPECT_EQ(shown(), "6 5 1 1 5 3");
}

TEST_F(Board6x5, BackToAReplacedStepKeepsTheAnswersHidden) {
  drag(at(2, 2), at(1, 1));
  const std::string replaced = link();
  type({"z", "ArrowRight", "v"});
  session.revisit(replaced, 1);
  EXPECT_EQ(link(), replaced + "&answers=hidden");
}

TEST_F(Board6x5, ASliderWorksFromThePositionAtWhichItWasPressed) {
  session.slide("rows", 1, false);
  session.slide("rows", 7, true);
  EXPECT_EQ(shown(), "7 5 2 2 5 3");
}

TEST_F(Board6x5, ACaseKeepsTheSettingsButNotTheLastPositionsGap) {
  session.openLink("#chips?h=99&w=20&a=1,1&b=9,9&mode=pairs&pick=bob&gap=50&cones=on");
  session.openText("99 20 1 1 5 5");
  EXPECT_EQ(link(), "#chips?h=99&w=20&a=1,1&b=5,5&mode=pairs&pick=bob&cones=on");
}

TEST_F(Board6x5, ATypedNumberMustBeInItsRange) {
  EXPECT_TRUE(session.typeValue("columns", " 1e9 "));
  EXPECT_FALSE(session.typeValue("rows", "1000001"));
  EXPECT_EQ(session.error(), R"(Rows is "1000001"; it must be a whole number from 1 to 1000000.)");
  EXPECT_EQ(shown(), "6 1000000000 2 2 5 3");
}

TEST_F(Board6x5, ARewoundGameListsNoMoveAheadWhileAnswersAreHidden) {
  session.openLink(formatted("{}&mode=play&side=both&moves=3,3,3&step=1", sample));
  EXPECT_CONTAINS(control("moves").options.back().label, "captures");
  type({"v"});
  EXPECT_EQ(control("moves").options.size(), 1);
  EXPECT_EQ(control("move").range.last, 1);
}

TEST_F(Board6x5, TheMovesHaveNoResultsWithoutTheColours) {
  type({"m"});
  EXPECT_NE(control("next-move").options[0].result.text, "");
  type({"u"});
  EXPECT_EQ(control("next-move").options[0].result.text, "");
}

TEST_F(Board6x5, TheLinkToShareOfAPracticeSetStartsIt) {
  session.openLink("#chips?h=9&w=5&a=2,2&b=5,3&practice=7&question=12");
  EXPECT_EQ(writeSharedLink(session.document()), "#chips?practice=7");
  session.openLink(sample);
  EXPECT_EQ(writeSharedLink(session.document()), sample);
}

TEST_F(Board6x5, ABadGuessIsRefusedAsAGuess) {
  session.openLink("#guess?l=1&r=99&x=40&mode=play&side=both");
  EXPECT_FALSE(session.typeMove("5 6 7"));
  EXPECT_CONTAINS(session.error(), R"(The guess is "5 6 7")");
  EXPECT_TRUE(session.typeMove("40"));
  EXPECT_FALSE(session.typeMove("41"));
  EXPECT_CONTAINS(session.error(), "the game is over");
}

TEST_F(Board6x5, EscapeDismissesAnError) {
  EXPECT_FALSE(session.openText("nonsense"));
  type({"Escape"});
  EXPECT_EQ(session.error(), "");
}

}  // namespace
}  // namespace chipboard
