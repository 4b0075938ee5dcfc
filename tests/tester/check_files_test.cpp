#include "tester/check/check_files.hpp"

#include "helpers.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/problems/guess/problem.hpp"

namespace chipboard {
namespace {

// Alice wins the first, and Bob the second.
constexpr std::string_view twoCaseInput = "2\n2 1 1 1 2 1\n3 1 1 1 3 1\n";

Report checkReport(std::string_view text, const Problem& problem = chips::problem()) {
  CheckFiles files(problem);
  const Result<> read = files.readWhole(text);
  EXPECT_TRUE(read) << read.error().message;
  return files.conclude();
}

std::string notesOf(const Report& report) { return joined(report.notes, "\n"); }

TEST(JudgeReport, IsReadInEachLayout) {
  for (const char* layout : {
           "Test: #3, time: 0 ms., exit code: 0, verdict: "
           "WRONG_ANSWER\nInput\n{}Output\n{}Answer\nAlice\nBob\n"
           "Checker Log\nwrong answer 2nd words differ",
           "3\nTime: 0 ms, memory: 4 KB\nVerdict: WRONG_ANSWER\nInput\n{}Participant’s output\n{}Jury’s "
           "answer\n"
           "Alice\nBob\nChecker comment\nwrong answer 2nd words differ",
           "**Input:**\r\n{}\r\n**Expected output:**\r\nAlice\r\nBob\r\n**Your output:**\r\n{}",
           "Вердикт: WRONG_ANSWER\nВходные данные\n{}Вывод участника\n{}Ответ жюри\nAlice\nBob",
       }) {
    const Report report = checkReport(fillIn(layout, fmt::make_format_args(twoCaseInput, "Alice\nDraw\n")));
    EXPECT_EQ(report.totals(), "2 cases: 1 right, 1 wrong.") << layout;
    EXPECT_EQ(report.failures, std::vector<std::uint32_t>{1});
    EXPECT_EQ(notesOf(report), "");
  }
  EXPECT_EQ(checkReport("# Input\n# 1\n# 2 1 1 1 2 1\n# Output\n# Bob\n# Answer\n# Alice").wrong, 1);
}

TEST(JudgeReport, OfSeveralTestsGivesTheOneThatFailed) {
  const Report report =
      checkReport(formatted("Verdict: OK\nInput\n{}Output\nAlice\nBob\nAnswer\nAlice\nBob\nChecker Log\nok\n"
                            "Verdict: WRONG_ANSWER\nInput\n1\n4 1 1 1 4 1\nOutput\nYES\nAnswer\nAlice\n",
                            twoCaseInput));
  EXPECT_EQ(report.totals(), "1 case: 0 right, 0 wrong, 1 unreadable.");
  EXPECT_EQ(notesOf(report),
            "Unreadable: line 19 has \"YES\", which is no answer to case 1.\n"
            "Report: of its 2 tests, this is the one on line 15.");
}

TEST(JudgeReport, NamesTheCaseThatTheJudgeHid) {
  // The output is the longer, so it is cut first. Each of its lines is three words.
  constexpr const char* layout =
      "Verdict: WRONG_ANSWER\nInput\n800\n1 1 1\n1 2 2\n3 3 3\n4 7...\nOutput\nCase #1: Bob\nCase #2: Alice\n"
      "Case #3: B...\nChecker Log\nwrong answer {}";
  for (const char* comment : {"120th words differ", "40th lines differ", "wrong winner (test case 40)"}) {
    const Report report = checkReport(formatted(layout, comment), guess::problem());
    EXPECT_EQ(report.totals(), "2 cases: 2 right, 0 wrong.");
    EXPECT_EQ(report.hiddenCase, 40);
    EXPECT_FALSE(report.passed());
    EXPECT_TRUE(report.needsMoreTests);
  }
}

TEST(JudgeReport, FailsWithItsVerdictAlthoughTheAnswersShownAreRight) {
  constexpr const char* layout = "Verdict: {}\nInput\n{}Output\nAlice\nBob\n";
  const Report report = checkReport(formatted(layout, "WRONG_ANSWER", twoCaseInput));
  EXPECT_FALSE(report.passed());
  EXPECT_CONTAINS(notesOf(report), "the judge says \"WRONG_ANSWER\"");
  EXPECT_TRUE(checkReport(formatted(layout, "OK", twoCaseInput)).passed());
}

TEST(JudgeReport, NamesACrashOrATimeOutWhateverItsOutput) {
  for (const auto& [verdict, ending] :
       {std::pair("RUNTIME_ERROR", "crashed"), std::pair("Runtime error on test 2", "crashed"),
        std::pair("TIME_LIMIT_EXCEEDED", "ran out of time"),
        std::pair("IDLENESS_LIMIT_EXCEEDED", "ran out of time"),
        std::pair("MEMORY_LIMIT_EXCEEDED", "ran out of memory")}) {
    for (const char* output : {"", "Alice\n", "Alice\nBob\n", "Draw\n"}) {
      const Report report =
          checkReport(formatted("Verdict: {}\nInput\n{}Output\n{}", verdict, twoCaseInput, output));
      EXPECT_FALSE(report.passed());
      EXPECT_EQ(report.notes.at(0),
                formatted("Verdict: the program {}; the judge says \"{}\".", ending, verdict));
    }
  }
}

TEST(JudgeReport, WithoutItsVerdictGoesByTheCheckersComment) {
  constexpr const char* layout = "Input\n{}Output\nAlice\nBob\nAnswer\nAlice\nBob\nChecker Log\n{}\n";
  const Report report = checkReport(formatted(layout, twoCaseInput, "Exit code is 3"));
  EXPECT_FALSE(report.passed());
  EXPECT_CONTAINS(notesOf(report), "the program crashed");
  EXPECT_TRUE(checkReport(formatted(layout, twoCaseInput, "ok 2 tokens")).passed());
  EXPECT_TRUE(checkReport(formatted(layout, twoCaseInput, "")).passed());
}

TEST(JudgeReport, KeepsAnswersInPlaceWhereItIsCutOff) {
  constexpr const char* layout = "Verdict: WA\nInput\n9\n2 1 1 1 2 1\n3 1 1 1 3 1\n4...\nOutput\n{}\nDr...";
  EXPECT_EQ(checkReport(formatted(layout, "Alice\nYES\nDraw\nDraw")).totals(),
            "2 cases: 1 right, 0 wrong, 1 unreadable.");
  EXPECT_EQ(checkReport(formatted(layout, "gap 1\nAlice\ngap 2\nBob")).totals(),
            "2 cases: 2 right, 0 wrong.");
}

TEST(CheckFiles, TakesAProblemsSampleForAnInputAlone) {
  CheckFiles files(chips::problem());
  ASSERT_TRUE(files.readWhole(formatted("Input\n{}Output\nAlice\nBob\n", twoCaseInput)));
  EXPECT_CONTAINS(notesOf(files.conclude()), "Skipped 4 lines of the input");
  EXPECT_FALSE(files.hasOutput());
}

TEST(CheckFiles, GradesAReportInTheSecondFileByItsOwnInput) {
  CheckFiles files(chips::problem());
  ASSERT_TRUE(files.readWhole("3\n1 4 1 3 1 1\n4 4 1 1 4 4\n5 5 1 4 5 2\n"));
  EXPECT_FALSE(files.isReport());
  ASSERT_TRUE(
      files.readWhole(formatted("Verdict: WRONG_ANSWER\nInput\n{}Output\nAlice\nDraw\n", twoCaseInput)));
  EXPECT_TRUE(files.isReport());
  const Report report = files.conclude();
  EXPECT_EQ(report.totals(), "2 cases: 1 right, 1 wrong.");
  EXPECT_EQ(files.cases()[report.failures.at(0)], (Case{3, 1, 1, 1, 3, 1}));
}

TEST(CheckFiles, NamesTheReportsOwnLineInAnError) {
  CheckFiles files(chips::problem());
  const Result<> read = files.readWhole("Verdict: WRONG_ANSWER\nInput\n1\n2 1 1 1 1 1\nOutput\nDraw\n");
  ASSERT_FALSE(read);
  EXPECT_CONTAINS(read.error().message, "line 4: both chips stand on one cell");
}

}  // namespace
}  // namespace chipboard
