#include "app/board.hpp"

namespace chipboard {
namespace {

constexpr Answer draw = 2;

// Answers all that the board asks for, as a program that always says the same.
size_t alwaysSay(Session& session, std::optional<Answer> given) {
  ProgramAnswers said;
  for (const Case& start : session.flags().lacking(session.shown())) {
    said.add(*session.document().game->format, start, given);
  }
  session.flags().add(said);
  return said.answered.size() + said.untested.size();
}

Session flaggedAt(std::string_view link) {
  Session session = sessionAt(link);
  session.flags() = Flags(session.document().game);
  return session;
}

std::vector<Cell> framedCells(const Session& session) {
  std::vector<Cell> cells;
  const Camera camera = session.shown().camera;
  for (const shape::Rectangle& frame : shapesOf<shape::Rectangle>(session.scene())) {
    if (frame.role == Role::danger && camera.boardBox().contains(frame.box.center())) {
      cells.push_back(camera.nearestCell(frame.box.center()));
    }
  }
  return cells;
}

std::string diagramOf(const Session& session) { return session.diagram(); }

TEST(Flags, FrameEachWrongStartWithItsAnswer) {
  // In one column, the chip that moves onto the other wins: every start above Bob is a win for somebody.
  Session session = flaggedAt("#chips?h=5&w=1&a=1,1&b=4,1");
  EXPECT_EQ(alwaysSay(session, draw), 4);
  EXPECT_EQ(framedCells(session), (std::vector<Cell>{{1, 1}, {2, 1}, {3, 1}}));
  EXPECT_CONTAINS(textsOf(session.scene()), "D|D|D|");
  EXPECT_CONTAINS(session.figure({}), "Wrong: it answered Draw");
  EXPECT_CONTAINS(diagramOf(session), "!D = wrong: your program answered Draw");
  EXPECT_CONTAINS(session.reason().remark, "Your program answered Draw here.");
  EXPECT_EQ(alwaysSay(session, draw), 0);
}

TEST(Flags, UntestedIsNeitherRightNorWrong) {
  Session session = flaggedAt(sample);
  EXPECT_CONTAINS(textsOf(session.scene()), "Untested");
  EXPECT_EQ(alwaysSay(session, std::nullopt), 29);
  EXPECT_CONTAINS(textsOf(session.scene()), "Untested");
  EXPECT_CONTAINS(diagramOf(session), "? = untested");
  EXPECT_TRUE(framedCells(session).empty());
  EXPECT_EQ(alwaysSay(session, draw), 0);
}

TEST_F(Board6x5, FlagsAskForTheStartsOfADragBeforeItEnds) {
  session.flags() = Flags(session.document().game);
  alwaysSay(session, draw);
  dragTo(at(5, 3), at(6, 3));
  const std::vector<Case> lacking = session.flags().lacking(session.shown());
  ASSERT_FALSE(lacking.empty());
  EXPECT_EQ(lacking.front(), (Case{6, 5, 2, 2, 6, 3}));
}

TEST(Flags, AskForEachStartOnceInEveryGameAndInPairs) {
  for (const auto& [link, starts] : std::initializer_list<std::pair<std::string_view, size_t>>{
           {"#chips?h=3&w=2&a=1,1&b=3,2&mode=pairs", 6 * 5},
           {"#guess?l=2&r=13&x=6", 12},
           {"#guess?l=20&r=24&x=22&mode=pairs", 9 * 9},
           {"#bishop?at=1,1", 64},
           {"#chips?h=1000000&w=1000000000&a=1,1&b=1000000,1000000000", 1}}) {
    Session session = flaggedAt(link);
    EXPECT_EQ(alwaysSay(session, 0), starts) << link;
    EXPECT_EQ(alwaysSay(session, 0), 0) << link;
  }
}

TEST(Flags, AreNeverShownWithHiddenAnswersWhatIfsOrAnotherGame) {
  Session session = flaggedAt(sample);
  alwaysSay(session, draw);
  ASSERT_FALSE(framedCells(session).empty());
  for (const std::string& link :
       {formatted("{}&answers=hidden", sample), formatted("{}&first=bob", sample), formatted("#bishop")}) {
    ASSERT_TRUE(session.openLink(link));
    Session plain = sessionAt(link);
    EXPECT_EQ(session.figure({}), plain.figure({})) << link;
    EXPECT_EQ(diagramOf(session), diagramOf(plain));
    EXPECT_EQ(session.reason().remark, plain.reason().remark);
    EXPECT_EQ(alwaysSay(session, draw), 0);
  }
}

}  // namespace
}  // namespace chipboard
