#include <fstream>

#include "app/play.hpp"
#include "helpers.hpp"
#include "lab/solved_session.hpp"
#include "text/query.hpp"

namespace chipboard {
namespace {

std::string errorOf(std::string_view link) {
  const Result<Document> document = readLink(link);
  return document ? "accepted" : document.error().message;
}

// Each key is written again with its value. One that is left out, or written in another way, is still read,
// and makes no difference.
void expectNoKeyIsLost(std::string_view link, const std::string& written) {
  const Fragment again = splitLink(written);
  const Query released(splitLink(link).query);
  for (const auto& [key, value] : released.entries()) {
    if (Query(again.query).find(key) == value) continue;
    std::vector<std::string> others = mapped(splitAt(again.query, '&'), std::identity());
    std::erase_if(others, [&](const std::string& pair) { return pair.starts_with(key + '='); });
    const std::string restored = formatted("#{}?{}&{}={}", again.game, joined(others, "&"), key, value);
    EXPECT_CONTAINS(errorOf(restored + 'x'), key + '=');
    EXPECT_EQ(writeLink(documentOf(restored)), written);
  }
}

TEST(Link, EveryReleasedLinkOpensWhole) {
  std::ifstream file(TESTS_FOLDER "/fixtures/released-links.txt");
  int links = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("# ")) continue;
    const std::string_view link = trimmed(splitAt(line, '|')[0]);
    const Document document = documentOf(link);
    const AnyState state = document.state();
    const std::shared_ptr<const Match> match = state.match();
    EXPECT_EQ(formatted("{} | {} | {} | {}", link, writePosition(*document.game, state),
                        show(document, usualBounds, answerSourceFor(document)).answer,
                        match != nullptr ? match->toMove() : Player::alice),
              line);
    expectNoKeyIsLost(link, writeLink(document));
    ++links;
  }
  EXPECT_GE(links, 15);
}

TEST(Link, ForgivesEncodingOrderAndUnknownKeys) {
  for (const char* link :
       {"https://example.org/page/?x=1#chips?h=6&w=5&a=2%2C2&b=5%2c3",
        "#chips?b=5,3&future=1&a=2,2&w=5&h=6&mode=setup&", "chips?h=6&amp;w=5&amp;a=2,2&amp;b=5,3",
        "#chips%3Fh%3D6%26w%3D5%26a%3D2,2%26b%3D5,3", " #Chips?H=6&w=5&a=2,%202&b=5,3 "}) {
    EXPECT_EQ(writeLink(documentOf(link)), "#chips?h=6&w=5&a=2,2&b=5,3");
  }
}

TEST(Link, AnErrorNamesTheKeyAndWhatIsAllowed) {
  EXPECT_CONTAINS(errorOf("#chess"), "\"chess\": it must be one of chips, guess, bishop");
  EXPECT_CONTAINS(errorOf("#chips?h=0&w=5&a=2,2&b=5,3"), "h = 0 is below 1; it must be from 1 to 1000000");
  EXPECT_CONTAINS(errorOf("#chips?h=6&w=5&a=7,2&b=5,3"), "a=\"7,2\": xa = 7 is past h = 6");
  EXPECT_CONTAINS(errorOf("#chips?h=6&w=5&a=2&b=5,3"), "a=\"2\": it must be the whole numbers xa,ya");
  EXPECT_CONTAINS(errorOf("#chips?h=6&w=5&a=2,2"), "lacks b=");
  EXPECT_CONTAINS(errorOf("#chips?h=6&w=5&a=2,2&b=2,2"), "both chips stand on one cell");
  EXPECT_CONTAINS(errorOf("#chips?mode=edit"), "one of setup, play, pairs");
  EXPECT_CONTAINS(errorOf("#bishop?mode=play"), "bishop has only setup");
  EXPECT_CONTAINS(errorOf("#chips?view=1,2,3"), "four positive numbers");
  EXPECT_CONTAINS(errorOf("#chips?" + std::string(longestLink, 'x')), "too long");
}

TEST(Link, ASlipThatWouldOpenAnotherGameIsRefused) {
  for (const auto& [given, meant] : {std::pair("stuk", "stuck"),
                                     {"alcie", "alice"},
                                     {"block", "blocks"},
                                     {"wrapping", "wrap"},
                                     {"orgn", "origin"},
                                     {"bobb", "bob"}}) {
    EXPECT_CONTAINS(errorOf(formatted("#lab?h=4&w=4&{}=1", given)),
                    formatted("\"{}\"; did you mean {}?", given, meant));
  }
  EXPECT_CONTAINS(errorOf("#lab?stuk=wins"), "did you mean stuck?");
  EXPECT_CONTAINS(errorOf("#chips?h=6&w=5&a=2,2&b=5,3&frist=bob"), "did you mean first?");
  EXPECT_CONTAINS(errorOf("#bishop?at=5,4&blocs=1,1"), "did you mean blocks?");
  EXPECT_CONTAINS(errorOf("#lab?h=4&w=4&stuck=loses&Stuck=wins"), "the key stuck is given twice");
  EXPECT_CONTAINS(errorOf("#chips?h=6&w=5&a=2,2&b=5,3&h=7"), "the key h is given twice");
  for (const std::string_view empty : {"alice=", "alice", "alice=%20"}) {
    EXPECT_CONTAINS(errorOf(formatted("#lab?h=4&w=4&{}", empty)), "the key alice has no value");
  }
  EXPECT_EQ(errorOf("#lab?h=4&w=4&utm_source=a&utm_source=&fbclid=b&s=20&ref=c&si&step=1"), "accepted");
}

TEST(Link, HoldsNothingThatMarkdownOrAChatAlters) {
  for (const std::string_view link :
       {"#lab?h=4&w=4&alice=-1,0*;0,-1*", "#lab?h=4&w=4&says=*a*,__b__,~~c--d...", "#lab?h=4&w=4&says=%2B,-",
        "#lab?h=4&w=4&says=(a),b!"}) {
    const std::string written = writeLink(documentOf(link));
    EXPECT_EQ(written.find_first_of("*_~`()[]<>\\!'\" +"), absent) << written;
    EXPECT_FALSE(written.contains("--") || written.contains("..")) << written;
    EXPECT_TRUE(std::isalnum(written.back())) << written;
    EXPECT_EQ(documentOf(written), documentOf(link));
  }
}

TEST(Link, KeysWithoutAPositionAreRefusedUnlessAllAreKnown) {
  EXPECT_CONTAINS(errorOf("#chips?height=6&width=5"), "unknown key \"height\" and no position");
  EXPECT_CONTAINS(errorOf("#guess?mode=play&low=1"), "one looks like #guess?l=2&r=13&x=6");
  EXPECT_EQ(errorOf("#chips?mode=play&moves=3&cones=off&"), "accepted");
}

TEST(Link, AJudgesLineIsNeverTakenForOne) {
  Session session;
  EXPECT_FALSE(session.openText("6 5 2 2 5 3?"));
  EXPECT_CONTAINS(session.error(), "The position has \"3?\"");
  EXPECT_TRUE(session.openText("guess?l=1&r=9&x=4"));
}

TEST(Link, AnIllegalMoveIsNamed) {
  const std::string start = "#chips?h=6&w=5&a=2,2&b=5,3&mode=play&moves=";
  EXPECT_CONTAINS(errorOf(start + "1,5"), "Move 2 (column 5) is illegal: Bob's column must be from 2 to 4");
  EXPECT_CONTAINS(errorOf(start + "best3,1"), "Move 4 (column 1) is illegal: the game is over");
  EXPECT_CONTAINS(errorOf(start + "best9"), "Move 4 (\"best9\") is illegal");
  EXPECT_CONTAINS(errorOf(start + "1,x"), "Move 2 is \"x\"");
  EXPECT_CONTAINS(errorOf(start + "1,2&step=3"), "from 0 to 2");
}

TEST(Link, TheLongestLineThatCanBePlayedStillOpens) {
  Document document = documentOf("#guess?l=1&r=1e9&x=7&mode=play&side=both");
  int64_t guess = 1'000'000'000;
  while (const Result<Document> next = update(document, play::makeMove({--guess}), usualBounds)) {
    document = *next;
  }
  document = update(document, play::goTo(1'000'000), usualBounds).value();
  EXPECT_EQ(splitAt(document.line.write(), ',').size(), Line::mostRuns);
  EXPECT_EQ(documentOf(writeLink(document)), document);
}

}  // namespace
}  // namespace chipboard
