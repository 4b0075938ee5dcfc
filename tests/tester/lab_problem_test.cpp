// Programs are tested against the Lab's rules. The right ones here use the games' known formulas.
#include <cmath>
#include <set>

#include "helpers.hpp"
#include "lab/solved_session.hpp"
#include "tester/problems/problems.hpp"
#include "tester/report/stress_report.hpp"
#include "tester/stand_in.hpp"

namespace chipboard::lab {
namespace {

constexpr std::string_view wythoffLink =
    "#lab?h=60&w=60&alice=-1,0*;0,-1*;-1,-1*&stuck=loses&origin=0&reads=lines&says=1,0";
constexpr std::string_view chessboardLink =
    "#lab?h=15&w=15&alice=-2,1;-2,-1;1,-2;-1,-2&stuck=loses&says=First,Second";
// With its judge's words for the answers, it would be tested on its judge's range.
constexpr std::string_view boardGameRules =
    "&a=2,2&b=3,3&alice=-1,0;0,-1;pass&bob=-1,0;0,-1;-1,-1;pass&goals=1,1&meet=blocked&origin=0"
    "&says=Pawn,King";

using Says = std::function<std::string(const Case&)>;

// Reads cases of so many numbers until the input ends, after skipping a count if it expects one.
standIn::Program reading(size_t fields, const Says& says, bool readsCount = false) {
  return [=](const std::string& text) {
    std::istringstream input(text);
    Run run;
    if (int count = 0; readsCount) input >> count;
    while (true) {
      Case numbers{};
      for (size_t i = 0; i < fields; ++i) input >> numbers[i];
      if (!input) return run;
      run.output += says(numbers) + '\n';
    }
  };
}

Says wythoffWith(double ratio) {
  return [ratio](const Case& c) {
    const auto [low, high] = std::minmax(c[0], c[1]);
    return low == static_cast<int64_t>(static_cast<double>(high - low) * ratio) ? "0" : "1";
  };
}

const double goldenRatio = (1 + std::sqrt(5.0)) / 2;

std::string chessboardWinner(const Case& c) {
  return (c[0] - 1) % 4 < 2 && (c[1] - 1) % 4 < 2 ? "Second" : "First";
}

std::string boardGameWinner(const Case& c) {
  return c[0] + c[1] <= std::max(c[2], c[3]) || (c[0] <= c[2] && c[1] <= c[3]) ? "Pawn" : "King";
}

std::string reportOn(std::string_view link, const standIn::Program& program) {
  const std::shared_ptr<const Problem> problem = poseProblem(link).value();
  const Finding finding = standIn::stressed(*problem, program);
  return StressReport{*problem, finding}.text();
}

TEST(LabProblem, APassSaysHowFarItReaches) {
  EXPECT_CONTAINS(
      reportOn(wythoffLink, reading(2, wythoffWith(goldenRatio))),
      "Passed.\nIt is right on the smallest starts and a sample of the rest: at least 100,000 of the "
      "1,048,576 starts of 1024 × 1024. The judge's numbers are larger");
  EXPECT_CONTAINS(reportOn(chessboardLink, reading(2, chessboardWinner, true)),
                  "all 225 starts of 15 × 15. That is the judge's whole range.");
  EXPECT_CONTAINS(
      reportOn(formatted("#lab?h=5&w=5{}&reads=one", boardGameRules), reading(4, boardGameWinner)),
      "all 552 starts of 5 × 5");
}

// 1.62 for the golden ratio first differs at k = 21: 1.62 × 21 = 34.02, and φ × 21 = 33.98.
TEST(LabProblem, TestsAFamousGameOnItsJudgesRangeWhateverBoardIsOnShow) {
  const std::string text =
      reportOn("#lab?h=5&w=5&alice=-1,0*;0,-1*;-1,-1*&stuck=loses&origin=0&reads=lines&says=1,0",
               reading(2, wythoffWith(1.62)));
  EXPECT_CONTAINS(text, "input: 33 54\nexpected: 0\ngiven: 1\nwhy: ");
  EXPECT_CONTAINS(text, "link: #lab?h=34&w=55&a=34,55&");
  for (const int side : {4, 16}) {
    const std::string link =
        formatted("#lab?h={}&w={}&alice=-2,1;-2,-1;1,-2;-1,-2&stuck=loses&says=First,Second", side, side);
    EXPECT_CONTAINS(reportOn(link, reading(2, chessboardWinner, true)),
                    "Passed.\nIt is right on all 225 starts");
  }
}

TEST(LabProblem, ASampleHasTheStartsWhereABugIsLikeliest) {
  const auto problem = poseProblem(formatted("#lab?h=20&w=20{}&reads=one", boardGameRules)).value();
  const std::vector<Case> edges = problem->trials.edges();
  const std::set<Case> cases(edges.begin(), edges.end());
  for (const Case& numbers :
       {Case{1, 1, 2, 2}, {0, 19, 19, 0}, {19, 0, 0, 19}, {19, 19, 0, 9}, {9, 0, 9, 19}}) {
    EXPECT_TRUE(cases.contains(numbers)) << numbers[0] << ' ' << numbers[1] << ' ' << numbers[2];
  }

  // With two heaps of Nim, the second player wins just where they are equal.
  const auto nim = poseProblem("#lab?h=100&w=100&alice=-1,0*;0,-1*&stuck=loses&origin=0&reads=one").value();
  const std::vector<Case> heaps = nim->trials.edges();
  const auto hasNeighbours = [&](const Case& c) {
    return c[0] == c[1] && std::ranges::count(heaps, Case{c[0] + 1, c[1]}) > 0 &&
           std::ranges::count(heaps, Case{c[0], c[1] - 1}) > 0;
  };
  EXPECT_GE(std::ranges::count_if(heaps, hasNeighbours), 23);
}

TEST(LabProblem, RunsAsManyStartsAsAPassClaims) {
  for (const auto& [side, reads, tried, words] :
       {std::tuple{7, "lines", 48 * 47, "on all 2,256 starts"},
        std::tuple{16, "one", 1000, "at least 1,000 of the 64,770 starts of 16 × 16"}}) {
    std::set<Case> seen;
    const auto noting = [&](const Case& c) { return seen.insert(c), boardGameWinner(c); };
    const std::string link = formatted("#lab?h={}&w={}{}&reads={}", side, side, boardGameRules, reads);
    EXPECT_CONTAINS(reportOn(link, reading(4, noting)), words);
    EXPECT_EQ(seen.size(), tried);
  }
}

// With 1.6 for the golden ratio, the first difference is at k = 13: 1.6 × 13 = 20.8, and φ × 13 = 21.03.
TEST(LabProblem, FindsTheSmallestCaseWithItsLinkAndReason) {
  const std::string text = reportOn(wythoffLink, reading(2, wythoffWith(1.6)));
  EXPECT_CONTAINS(text, "It was fed:\n  | 20 33\nIt printed:\n  | 0\n");
  EXPECT_CONTAINS(text, "input: 20 33\nexpected: 1\ngiven: 0\nwhy: ");
  EXPECT_CONTAINS(text, "link: #lab?h=60&w=60&a=21,34&");
}

TEST(LabProblem, DescribesBugsInTheTermsOfSuchGames) {
  const auto wrongWhere = [](std::string (*right)(const Case&), std::string_view one, std::string_view other,
                             bool (*isHit)(const Case&)) -> Says {
    return [=](const Case& c) { return std::string((right(c) == one) != isHit(c) ? one : other); };
  };
  const auto onChessboard = [&](bool (*isHit)(const Case&)) {
    return reportOn(chessboardLink, reading(2, wrongWhere(chessboardWinner, "First", "Second", isHit), true));
  };
  EXPECT_CONTAINS(onChessboard([](const Case& c) { return c[0] % 4 == 0; }),
                  "Wrong on all 45 cases where x mod 4 is 0: it says Second.");
  EXPECT_CONTAINS(onChessboard([](const Case& c) { return (c[0] + c[1]) % 2 != 0 && c[1] == 15; }),
                  "Wrong on all 7 cases where x is even and the piece is in the last column");
  EXPECT_CONTAINS(onChessboard([](const Case& c) { return (c[0] + c[1]) % 3 == 1; }),
                  "Wrong on all 75 cases where (x + y) mod 3 is 1");
  EXPECT_CONTAINS(onChessboard([](const Case& c) { return c[0] == c[1]; }), "Wrong on all 15 cases where ");
  const auto areNeighbours = [](const Case& c) { return std::abs(c[0] - c[2]) + std::abs(c[1] - c[3]) == 1; };
  EXPECT_CONTAINS(reportOn(formatted("#lab?h=6&w=6{}&reads=lines", boardGameRules),
                           reading(4, wrongWhere(boardGameWinner, "Pawn", "King", areNeighbours))),
                  "Wrong on all 116 cases where the chips' distance in straight steps is 1.");
}

// A wrong ratio has nothing to do with parity or remainders, though some always fit its ten failures.
TEST(LabProblem, GivesNoSentenceThatFitsByChance) {
  const std::string text = reportOn(wythoffLink, reading(2, wythoffWith(1.6)));
  for (const char* word : {" mod ", " is odd", " is even"}) EXPECT_FALSE(text.contains(word)) << text;
}

TEST(LabProblem, NamesASlipInReading) {
  EXPECT_CONTAINS(reportOn(wythoffLink, reading(2, wythoffWith(goldenRatio), true)),
                  "Cause: It starts by reading a count, but the input has none.");
  const auto fromZero = [](const Case& c) { return chessboardWinner({c[0] + 1, c[1] + 1}); };
  EXPECT_CONTAINS(reportOn(chessboardLink, reading(2, fromZero, true)),
                  "Cause: It counts rows and columns from 0, but here they count from 1.");
}

TEST(LabProblem, DoesNotBlameTheOrderOfReadingForABugOnOneSideOfTheDiagonal) {
  // With its numbers swapped, each of the wrong cases becomes a right one.
  const auto belowOnly = [](const Case& c) {
    return c[0] > c[1] ? chessboardWinner(c) == "First" ? "Second" : "First" : chessboardWinner(c);
  };
  const std::string text = reportOn(chessboardLink, reading(2, belowOnly, true));
  EXPECT_CONTAINS(text, "Wrong answer");
  EXPECT_FALSE(text.contains("Cause:")) << text;
}

TEST(LabProblem, TakesAnyWordsForTheAnswers) {
  struct Words {
    const char* says;
    const char* wins;
    const char* loses;
  };
  for (const Words& words : {Words{"1,10,-1", "1", "10"},
                             {"Alice%20wins,Bob%20wins", "Alice wins", "Bob wins"},
                             {"Win,Winless", "Win", "Winless"},
                             {"%3A),%3A(", ":)", ":("}}) {
    const std::string link = formatted("#lab?h=1&w=30&alice=0,-1&stuck=loses&origin=0&says={}", words.says);
    const auto upTo = [words](int64_t last) {
      return reading(
          2, [=](const Case& c) { return c[1] % 2 != 0 && c[1] <= last ? words.wins : words.loses; }, true);
    };
    EXPECT_CONTAINS(reportOn(link, upTo(30)), "Passed");
    EXPECT_CONTAINS(reportOn(link, upTo(10)),
                    formatted("input: 0 11\nexpected: {}\ngiven: {}\n", words.wins, words.loses));
  }
}

TEST(LabProblem, WorksOnABoardWithOneStart) {
  const auto saying = [](const char* word) { return reading(2, [word](const Case&) { return word; }, true); };
  EXPECT_CONTAINS(reportOn("#lab?h=1&w=1&alice=king", saying("Draw")), "all 1 start of 1 × 1");
  EXPECT_CONTAINS(reportOn("#lab?h=1&w=1&alice=king", saying("Bob")), "input: 1 1\nexpected: Draw\n");
}

TEST(LabProblem, IsTheSameWhereverTheChipsStand) {
  const auto problemAt = [](std::string_view link) {
    return documentOf(link).start.judgesCase()->problemLink();
  };
  EXPECT_EQ(problemAt("#lab?h=4&w=4&a=2,2&b=4,4&blocks=1,1&numbers=moves"),
            "#lab?h=4&w=4&a=1,2&b=1,3&blocks=1,1");
  EXPECT_NE(problemAt("#lab?h=4&w=4&a=2,2&b=4,4&first=bob"), problemAt("#lab?h=4&w=4&a=2,2&b=4,4"));
}

TEST(LabProblem, ALinkToAFixedGameMustHaveItsJudgesRules) {
  EXPECT_EQ(poseProblem("#chips?h=6&w=5&a=2,2&b=5,3").value()->id, "chips");
  EXPECT_CONTAINS(poseProblem("#chips?first=bob").error().message, "changes the rules");
  EXPECT_CONTAINS(poseProblem("#lab?h=3&alice=zebra").error().message, "alice");
}

}  // namespace
}  // namespace chipboard::lab
