#include "tester/read/answer_reader.hpp"

#include "helpers.hpp"
#include "tester/problems/bishop/problem.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/problems/guess/problem.hpp"

namespace chipboard {
namespace {

// What was read for three cases, and then the number of extra entries. Or else why it was refused.
std::string readThree(const Format& format, std::string_view output, Extent extent = Extent::whole) {
  AnswerReader reader(format, 3, extent);
  if (const Result<> read = reader.readWhole(output); !read) return read.error().message;
  const GivenAnswers& given = reader.answers();
  return formatted("{} {} {} +{}", given.describe(format, 0), given.describe(format, 1),
                   given.describe(format, 2), given.extra);
}

TEST(AnswerReader, ReadsAnswersHoweverTheyAreWritten) {
  for (const char* output :
       {"Alice\nBob\nAlice\n", "ALICE\r\nbob\r\naLiCe", "Alice Bob Alice",
        "\x1B[1;32mAlice\x1B[0m\nBob\nAlice", "3\nAlice\nBob\nAlice",
        "Case #1: Alice\nCase #2: Bob\nCase #3: Alice", "case 1:alice\nCase 2 Bob\n3. Alice",
        "Output\nCopy\n```\nAlice\nBob\nAlice\n```\nEOF\x1A", "输出 1\nAlice\nBob\nAlice",
        "Mine\n\"Alice\",\n\"Bob\",\n\"Alice\"", "Case #1: Alice Case #2: Bob Case #3: Alice"}) {
    EXPECT_EQ(readThree(guess::format, output), "Alice Bob Alice +0") << output;
  }
  const std::string_view sentence = bishop::format.answerPrefix;
  for (const std::string& output :
       {std::string("13\n7\n11"), std::string("3\n13 7 11"), std::string("Output 1\nCase #1: 13\n7\n11"),
        formatted("{}13{}7{}11", sentence, sentence, sentence),
        formatted("{}13\n{}7\n{}11\n", sentence, sentence, sentence)}) {
    EXPECT_EQ(readThree(bishop::format, output), "13 7 11 +0") << output;
  }
}

TEST(AnswerReader, KeepsAnswersInPlaceAroundWhatItCannotRead) {
  EXPECT_EQ(readThree(chips::format, "Alcie\nBob\nDraw"), "\"Alcie\" Bob Draw +0");
  EXPECT_EQ(readThree(chips::format, "Alice\nYES\nDraw"), "Alice \"YES\" Draw +0");
  EXPECT_EQ(readThree(chips::format, "Alice\nnot Bob\nDraw"), "Alice \"not Bob\" Draw +0");
  EXPECT_EQ(readThree(chips::format, "Output\nAlice\nBob"), "Alice Bob nothing +0");
  EXPECT_EQ(readThree(chips::format, "Alice\ngap=3\nBob\nDraw"), "Alice Bob Draw +1");
  EXPECT_EQ(readThree(chips::format, "Alice\nBob\nDraw\nDraw\nBob"), "Alice Bob Draw +2");
  EXPECT_EQ(readThree(guess::format, "Case #1: Bob\nCase #3: Alice"), "Bob nothing Alice +0");
  EXPECT_EQ(readThree(chips::format, "Mine\nAlice\nno winner\nBob"), "Alice \"no winner\" Bob +0");
  EXPECT_EQ(readThree(chips::format, "My own output\nAlice\nBob"), "Alice Bob nothing +0");
  EXPECT_EQ(readThree(chips::format, "Alice\nBob\nDraw\nProcess finished"), "Alice Bob Draw +0");
}

TEST(AnswerReader, MovesNoAnswerForACounterThatIsOff) {
  for (const auto [first, second, third] :
       {std::array{0, 1, 2}, {2, 3, 4}, {1, 1, 1}, {0, 0, 0}, {3, 2, 1}, {2, 1, 0}, {1, 3, 5}}) {
    const std::string output =
        formatted("Case #{}: Bob\nCase #{}: Bob\nCase #{}: Alice", first, second, third);
    EXPECT_EQ(readThree(guess::format, output), "Bob Bob Alice +0") << output;
  }
  for (const Extent extent : {Extent::whole, Extent::cutOff}) {
    EXPECT_EQ(readThree(guess::format, "Case #0: Bob\nCase #1: Alice", extent), "Bob Alice nothing +0");
    EXPECT_EQ(readThree(guess::format, "Case #3: Bob\nCase #2: Alice", extent), "Bob Alice nothing +0");
  }
  EXPECT_EQ(readThree(guess::format, "Case #2: Bob\nCase #3: Alice", Extent::cutOff), "Bob Alice nothing +0");
  EXPECT_EQ(readThree(guess::format, "Case #0: Bob\nCase #2: Alice"), "Bob nothing Alice +0");
  EXPECT_EQ(readThree(bishop::format, "Case 0: 13\nCase 1: 7\nCase 2: 11"), "13 7 11 +0");
}

TEST(AnswerReader, FollowsCaseNumbersAndNoOthers) {
  for (const char* output : {"Case #2: Bob\nCase #3: Draw\nCase #1: Alice", "3,Draw\n1,Alice\n2,Bob",
                             "id;winner\n1;Bob\n0;Alice\n2;Draw", "gap=3: Alice\ngap=1: Bob\ngap=2: Draw",
                             "gap 3: Alice\ngap 1: Bob\ngap 2: Draw", "3: Alice\n3: Bob\n0: Draw"}) {
    EXPECT_EQ(readThree(chips::format, output), "Alice Bob Draw +0") << output;
  }
  EXPECT_EQ(readThree(bishop::format, "answer,case\n7,2\n13,1\n,3"), "13 7 \",3\" +0");
  EXPECT_EQ(readThree(guess::format, "Case #1: Bob\nhere\nCase #2: Alice\nCase #3: Bob"), "Bob Alice Bob +1");
}

TEST(AnswerReader, TakesATablesColumnsFromItsHeaderOrRefuses) {
  for (const char* output :
       {"case,expected,mine\n1,Bob,Alice\n2,Bob,Bob\n3,Bob,Draw",
        "| Your output | Expected output |\n|--|--|\n| Alice | Bob |\n| Bob | Bob |\n| Draw | Bob |",
        "case expected got\n3 Bob Draw\n2 Bob Bob\n1 Bob Alice", ",answer\n0,Alice\n1,Bob\n2,Draw",
        "id,answer\n101,Alice\n102,Bob\n107,Draw"}) {
    EXPECT_EQ(readThree(chips::format, output), "Alice Bob Draw +0") << output;
  }
  for (const char* header : {"case,answer,output", "case,old,new", "a,b,c", "case,expected,note"}) {
    EXPECT_CONTAINS(readThree(chips::format, formatted("{}\n1,Bob,Alice\n2,Bob,Bob\n3,Bob,Draw", header)),
                    "line 1 has the header " + excerpt(header));
  }
  EXPECT_CONTAINS(readThree(chips::format, "Bob Alice\nBob Bob\nBob Draw"), "several answers");
  EXPECT_CONTAINS(readThree(bishop::format, "1,13\n2,7\n3,11"), "several answers");
  EXPECT_CONTAINS(readThree(bishop::format, "case,answer\n3,11\n1,13\n#DIV/0!,7"), "line 4 has \"#DIV/0!\"");
  EXPECT_CONTAINS(readThree(bishop::format, "case,answer\n3,11\n1,13\n1,7"), "a different case");
}

TEST(AnswerReader, KeepsATablesOtherRowsInPlaceAroundADamagedOne) {
  EXPECT_EQ(readThree(bishop::format, "case,answer\n2.0,7.0\n1E+00,13\n3,11"), "13 7 11 +0");
  EXPECT_EQ(readThree(chips::format, "case,answer\n2,Bob maybe\n1,Alice\n3,Draw"),
            "Alice \"2,Bob maybe\" Draw +0");
}

TEST(AnswerReader, NeverTakesADamagedFirstAnswerForATitle) {
  const std::string_view sentence = bishop::format.answerPrefix;
  EXPECT_CONTAINS(readThree(bishop::format, formatted("{}格\n7\n11", sentence)), "\" 7 11 +0");
  EXPECT_EQ(readThree(bishop::format, "13 клеток\n7\n11"), "\"13 клеток\" 7 11 +0");
  EXPECT_EQ(readThree(chips::format, "It is Bob\nBob\nDraw"), "\"It is Bob\" Bob Draw +0");
}

}  // namespace
}  // namespace chipboard
