#include <set>

#include "app/board.hpp"

namespace chipboard {
namespace {

std::set<std::string> legendOf(const Scene& scene) {
  std::set<std::string> labels;
  for (const LegendItem& item : scene.legend.items) labels.insert(item.label);
  return labels;
}

// Of the tiles and the texts of that colour on the board, which leaves out the legend.
std::set<double> opacitiesOf(const Session& session, Role role) {
  const Box board = session.shown().camera.boardBox();
  const Scene scene = session.scene();
  std::set<double> found;
  for (const ShapeGroup& group : scene.groups()) {
    for (const Shape& shape : group.shapes) {
      const auto* tile = std::get_if<shape::Rectangle>(&shape);
      const auto* text = std::get_if<shape::Text>(&shape);
      if ((tile != nullptr && tile->role == role && board.contains(tile->box.center())) ||
          (text != nullptr && text->role == role && board.contains(text->at))) {
        found.insert(group.opacity);
      }
    }
  }
  return found;
}

using Labels = std::set<std::string>;

TEST(Labels, TheLegendNamesTheRegionsAndNoWordLiesAcrossCells) {
  for (const char* link : {"#chips", "#chips?pick=bob", "#chips?h=40&w=60&a=2,4&b=38,9", "#chips?cones=on",
                           "#chips?h=9&w=2&a=1,1&b=9,2&gaps=all"}) {
    for (const Box bounds : {usualBounds, Box{0, 0, 360, 360}}) {
      Session session = sessionAt(link);
      session.resize(bounds);
      const Scene scene = session.scene();
      const Camera camera = session.shown().camera;
      for (const shape::Text& text : shapesOf<shape::Text>(scene)) {
        if (overlap(camera.area(), camera.boardBox()).contains(text.at)) {
          EXPECT_EQ(text.text.size(), 1) << text.text;
        }
      }
      for (const char* name : {"Alice wins", "Bob wins", "Draw"}) {
        EXPECT_TRUE(legendOf(scene).contains(name)) << link;
      }
    }
  }
}

TEST(Labels, NoTwoTextsOverlap) {
  for (const char* link :
       {"#chips", "#chips?why=1", "#chips?why=3", "#chips?cones=on", "#chips?h=10&w=10&a=2,6&b=10,7&why=3",
        "#chips?h=1e6&w=1e9&a=400000,500000000&b=400011,500000002&cones=on",
        "#chips?h=4&w=4&a=2,2&b=3,4&map=off", "#chips?h=1e6&w=1e9&a=1,600000&b=1000000,600001&why=3",
        "#chips?mode=pairs", "#guess", "#guess?why=1", "#guess?why=3",
        "#guess?l=1&r=1e9&x=3e8&mode=play&side=both&moves=best21&view=1,500000000,1,1000000000",
        "#guess?l=1&r=1e9&x=5&why=1", "#bishop?why=2", "#bishop?at=2,2&why=2"}) {
    for (const Box bounds : {usualBounds, Box{0, 0, 360, 360}}) {
      Session session = sessionAt(link);
      session.resize(bounds);
      const std::vector<shape::Text> texts = shapesOf<shape::Text>(session.scene());
      for (size_t i = 0; i < texts.size(); ++i) {
        for (const shape::Text& other : std::span(texts).first(i)) {
          EXPECT_TRUE(overlap(boxOf(texts[i]), boxOf(other)).empty())
              << link << " at " << bounds.width() << ": " << texts[i].text << " and " << other.text;
        }
      }
    }
  }
}

TEST(Diagram, ShowsTheStepOfWhyThatIsOpen) {
  // What each step adds, and the one before it therefore lacks.
  for (const auto& [link, first, second, third] :
       {std::array{"#chips?h=6&w=5&a=2,2&b=5,3&cones=on", "so Alice hunts", "Bob's reach on row 4",
                   "is covered"},
        {"#guess?l=1&r=9&x=4&arcs=on", "a heap of 5", "mirrored about X", "no mirror image"},
        {"#bishop?at=2,2&n=3&rays=on", "1 \\ . /\n", "Diagonals: 1, 1, 1, 1.", "3 3 . 4\n"}}) {
    const std::array added{first, second, third};
    for (size_t step = 1; step <= added.size(); ++step) {
      const Session session = sessionAt(formatted("{}&why={}", link, step));
      const std::string text = session.diagram();
      EXPECT_CONTAINS(text, session.shown().question());
      EXPECT_CONTAINS(text, added[step - 1]);
      EXPECT_FALSE(step < added.size() && text.contains(added[step])) << text;
      EXPECT_FALSE(text.contains("a = Alice wins") || text.contains("* = ")) << text;
    }
  }
}

TEST(Diagram, ItsKeyNamesEachOfItsSymbolsAndNoOther) {
  for (const char* link :
       {"#chips", "#chips?h=1&w=3&a=1,1&b=1,3", "#chips?answers=hidden", "#chips?mode=play&moves=5",
        "#chips?mode=pairs", "#chips?mode=pairs&picture=gap&gap=4", "#guess?l=1&r=1&x=1",
        "#guess?mode=play&moves=13", "#guess?mode=pairs", "#bishop?blocks=4,5&distances=on",
        "#bishop?answers=hidden", "#bishop?to=8,3", "#bishop?why=1", "#bishop?why=3"}) {
    const std::string text = writeDiagram(shownAt(link));
    const size_t keyStart = text.rfind('\n', text.find(" = ")) + 1;
    std::set<char> named;
    for (const std::string_view entry :
         splitAt(splitAt(std::string_view(text).substr(keyStart), '\n').front(), ';')) {
      if (!entry.contains("numbers = ")) named.insert(trimmed(entry).front());
    }
    std::set<char> drawn;
    for (const std::string_view line : splitAt(std::string_view(text).substr(0, keyStart), '\n')) {
      if (!line.contains('^')) drawn.insert(line.begin(), line.end());
    }
    for (const char plain : std::string_view("0123456789 .")) {
      if (!named.contains(plain)) drawn.erase(plain);
    }
    EXPECT_EQ(named, drawn) << link << '\n' << text;
  }
}

TEST_F(Board6x5, WhyTakesTheMapsPlaceAndAddsAPartOfTheProofAtEachStep) {
  session.openLink("#chips");
  const auto says = [this](std::string_view text) { return textsOf(session.scene()).contains(text); };
  EXPECT_EQ(opacitiesOf(session, Role::alice), std::set{1.0});
  EXPECT_FALSE(says("gap 7"));
  type({"q"});
  EXPECT_TRUE(opacitiesOf(session, Role::alice).empty());
  EXPECT_TRUE(says("|Alice hunts|") && says("gap 7") && !says("Bob: 1 to 6"));
  EXPECT_TRUE(session.choose("reason", 1));
  EXPECT_TRUE(says("Bob: 1 to 6") && !says("Covered"));
  EXPECT_EQ(session.shown().question(), "Where can each be on row 6?");
  EXPECT_CONTAINS(link(), "&why=2");
  EXPECT_CONTAINS(session.announcement().text, "Where each can be: They meet on row 6.");
  type({"PageDown"});
  EXPECT_TRUE(says("Covered"));
  type({"k"});  // both, on request
  EXPECT_LT(*opacitiesOf(session, Role::alice).rbegin(), 1);
  type({"Escape"});
  EXPECT_TRUE(says("Alice wins") && says("Bob: 1 to 6"));
  EXPECT_EQ(link(), "#chips?h=10&w=12&a=2,4&b=9,3&cones=on");
}

TEST_F(Board6x5, TheTitleSaysWhoseStartsTheMapShows) {
  drag(at(5, 3), at(6, 3));
  EXPECT_EQ(session.shown().question(), "Where can Alice start, and win?");
  session.choose("piece", 1);
  EXPECT_EQ(session.shown().question(), "Where can Bob start, and win?");
  EXPECT_CONTAINS(session.figure({}), ">Where can Bob start, and win?<");
}

TEST_F(Board6x5, HiddenLayersAreUncoveredOneAtATime) {
  type({"v", "PageDown"});
  EXPECT_TRUE(session.shown().layers.empty());
  type({"k"});
  EXPECT_CONTAINS(textsOf(session.scene()), "|Bob: 2 to 4|");
  EXPECT_TRUE(opacitiesOf(session, Role::alice).empty());
  EXPECT_EQ(link(), formatted("{}&answers=hidden&show=cones", sample));
  type({"u"});
  EXPECT_EQ(opacitiesOf(session, Role::alice), std::set{1.0});
  EXPECT_EQ(session.shown().answer, "");
  session.openText("4 1 2 1 4 1");
  EXPECT_TRUE(session.shown().layers.empty());
}

TEST(Hidden, AnUncoveredProofStopsBeforeTheAnswer) {
  for (const auto& [link, layer, answer] : {std::array{"#guess?l=2&r=13&x=6", "arcs", "Name 11"},
                                            {"#guess?l=2&r=13&x=6", "arcs", "no mirror image"},
                                            {"#bishop?at=5,4", "rays", "= 13"},
                                            {"#chips?h=10&w=10&a=2,6&b=10,7", "cones", "The way out"}}) {
    const auto allOf = [](const Session& session) { return textsOf(session.scene()) + session.diagram(); };
    EXPECT_CONTAINS(allOf(sessionAt(formatted("{}&map=off", link))), answer);
    EXPECT_FALSE(allOf(sessionAt(formatted("{}&answers=hidden&show={}", link, layer))).contains(answer))
        << link;
  }
}

// The controls above one in its place decide where it is.
TEST_F(Board6x5, NoControlMovesBecauseItsOwnValueChanged) {
  const auto placeOf = [this](const Control& wanted) {
    std::string above;
    for (const Control& each : controlsOf(session.shown())) {
      if (each.label == wanted.label) break;
      if (each.place == wanted.place) above += each.label;
    }
    return above;
  };
  for (const char* start : {"#chips?mode=play", "#chips?h=12&w=12&a=1,1&b=3,3&mode=pairs",
                            "#chips?mode=pairs&picture=gap", "#guess?mode=play", "#bishop"}) {
    session.openLink(start);
    const std::vector<Control> controls = controlsOf(session.shown());
    for (const Control& each : controls) {
      if (each.key == 0) continue;
      session.openLink(start);
      const std::string before = placeOf(each);
      session.pressKey(std::string{each.key});
      EXPECT_EQ(placeOf(each), before) << start;
    }
  }
}

}  // namespace
}  // namespace chipboard
