#include "tester/read/case_reader.hpp"

#include "fuzz/checks.hpp"
#include "game/case_line.hpp"
#include "helpers.hpp"
#include "tester/problems/bishop/problem.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/problems/guess/problem.hpp"

namespace chipboard {
namespace {

const std::vector<Case> twoCases{{6, 5, 2, 2, 5, 3}, {4, 1000, 2, 1, 4, 1}};

void expectCases(const Format& format, std::string_view text, const std::vector<Case>& expected) {
  const checks::Reading reading = checks::readCases(format, text);
  EXPECT_EQ(reading.error, "") << text;
  EXPECT_EQ(reading.cases, expected) << text;
}

void expectRefusal(const Format& format, std::string_view text, std::string_view message) {
  SCOPED_TRACE(text);
  EXPECT_CONTAINS(checks::readCases(format, text).error, message);
}

TEST(CaseReader, ReadsAnyLineEndsSeparatorsAndQuoting) {
  for (const char* text : {
           "2\n6 5 2 2 5 3\n4 1000 2 1 4 1\n",
           "6 5 2 2 5 3\n4 1000 2 1 4 1",
           "\xEF\xBB\xBF"
           "2\r\n6 5 2 2 5 3\r\n4 1000 2 1 4 1\r\n\x1A",
           "2\r6 5 2 2 5 3\r4 1000 2 1 4 1\r",
           "2\u20286 5 2 2 5 3\u20284 1000 2 1 4 1",
           "2 6 5 2 2 5 3 4 1000 2 1 4 1",
           "2\n6 5\n2 2\n5 3\n4\n1000\n\n2 1 4 1\n",
           "\n\n 2 \n\u00A0\n6\u00A05\t2  2\u200B 5 3\n\n4\u00A01000 2 1 4 1\n",
           "２\n６　５　２　２　５　３\n４，１０００，２，１，４，１",
           "2,,,,,\n6,5,2,2,5,3\n4,\"1,000\",2,1,4,1\n,,,,,\n",
           "sep=;\n\"6\";\"5\";\"2\";\"2\";\"5\";\"3\"\n'4';'1000';'2';'1';'4';'1'",
           "6.0 5.0 2.0 2.0 5.0 3.0\n4 1,000 2 1 4 1",
           "[[6, 5, 2, 2, 5, 3],\n [4, 1e3, 2, 1, 4, 1]]",
           "6 5 (2,2) (5,3)\n4 10^3 (2,1) (4,1)",
           "h=6 w=5 xa=2 ya=2 xb=5 yb=3\n{\"w\": 1000, \"h\": 4, \"a\": [2, 1], \"b\": [4, 1]}",
       }) {
    expectCases(chips::format, text, twoCases);
  }
}

TEST(CaseReader, SkipsTitlesLabelsFencesAndAnswers) {
  for (const char* text : {
           "Example\nInput\nCopy\n2\n6 5 2 2 5 3\n4 1000 2 1 4 1\nOutput\nCopy\nAlice\nBob\nNote\nIn the 1st "
           "case\n1\n",
           "Codeforces Round 920 (Div. 3)\n1921E\nSample Input 1\n6 5 2 2 5 3\n4 "
           "1000 2 1 4 1",
           "样例输入 #1：\n2\n6 5 2 2 5 3\n4 1000 2 1 4 1\n样例输出 #1\nAlice\nBob",
           "Saved 2026-12-25 10:30\n2\n6 5 2 2 5 3\n4 1000 2 1 4 1",
           "Example 1\n6 5 2 2 5 3\nExample 2\n4 1000 2 1 4 1",
           "\xD1\xF9\xC0\xFD 1\n2\n6 5 2 2 5 3\n4 1000 2 1 4 1",
           "Input\n1\n6 5 2 2 5 3\nOutput\nAlice\nInput\n1\n4 1000 2 1 4 1\nOutput\nBob",
           "```c++17\nt = 2\n6 5 2 2 5 3\n4 1000 2 1 4 1\n```\nEOF",
           "Case #1: 6 5 2 2 5 3\nCase #2: 4 1000 2 1 4 1",
           "1. 6 5 2 2 5 3\n2) 4 1000 2 1 4 1",
           "# mine\n- 6 5 2 2 5 3 -> Alice\n// 1 2 3\n> 4 1000 2 1 4 1 # wide",
       }) {
    expectCases(chips::format, text, twoCases);
  }
}

TEST(CaseReader, FollowsAHeadersColumns) {
  for (const char* text : {
           "My tests,,,,,\nh,w,xa,ya,xb,yb\n6,5,2,2,5,3\n4,1000,2,1,4,1",
           "h;w;xa;ya;xb;yb\n6;5;2;2;5;3\n4;1 000;2;1;4;1",
           "W H xa ya xb yb\n5 6 2 2 5 3\n1000 4 2 1 4 1",
           "\th\tw\txa\tya\txb\tyb\tnote\n0\t6\t5\t2\t2\t5\t3\t\n1\t4\t1 000\t2\t1\t4\t1\tvery wide, 2 rows "
           "apart",
           "| # | h | w | xa | ya | xb | yb |\n|---|---|---|---|---|---|---|\n| 1 | 6 | 5 | 2 | 2 | 5 | 3 "
           "|\n| 2 | 4 | 1000 | 2 | 1 | 4 | 1 |",
       }) {
    expectCases(chips::format, text, twoCases);
  }
  expectCases(guess::format, "L,X,R\n1,4,9", {{1, 9, 4}});
  expectCases(guess::format, "# L X R\n1 4 9", {{1, 9, 4}});
  expectCases(guess::format, "L X R\nCase 1: 1 4 9", {{1, 9, 4}});
  expectCases(chips::format, "h,w,bob_x,bob_y,alice_x,alice_y\n6,5,5,3,2,2", {twoCases[0]});
  expectCases(chips::format, "Rows,Columns,Bob row,Bob column,Alice row,Alice column\n6,5,5,3,2,2",
              {twoCases[0]});
}

TEST(CaseReader, RefusesAHeaderThatItDoesNotUnderstand) {
  for (const char* header :
       {"h,w,p,q,s,u", "a;b;c;d;e;f", "tall wide down across under over", "h w xa xa xb yb",
        "m n x1 y1 x2 y2", "h\tw\tblue x\tblue y\tred x\tred y", "h w blue x blue y red x red y"}) {
    for (const char* layout : {"{}\n6,5,5,3,2,2", "My tests\n1\n{}\n-,-\n6 5 5 3 2 2"}) {
      std::string text = layout;
      expectRefusal(chips::format, text.replace(text.find("{}"), 2, header),
                    "has the header " + excerpt(header));
    }
  }
  expectRefusal(chips::format, "h,w,p,q,s,u\n1\n6,5,5,3,2,2", "line 1 has the header");
  expectRefusal(bishop::format, "y x\n4 5", "line 1 has the header \"y x\"");
  expectRefusal(bishop::format, "id row column\n4 5", "line 2 has 2 cells where its header has 3");
  // A count says that the file is in the judge's order.
  expectCases(bishop::format, "My tests\n1\n5 4", {{5, 4}});
}

TEST(CaseReader, ReadsUtf16AndUtf32WithOrWithoutAMark) {
  for (const size_t width : {2U, 4U}) {
    for (const bool bigEndian : {false, true}) {
      for (const std::u32string_view text :
           {U"\uFEFF输入\r\n2\r\n6 5 2 2 5 3\r\n4 1000 2 1 4 1\r\n", U"2\n6 5 2 2 5 3\n4 1000 2 1 4 1"}) {
        std::string bytes;
        for (const char32_t unit : text) {
          for (size_t i = 0; i < width; ++i) {
            bytes += static_cast<char>(unit >> (8 * (bigEndian ? width - 1 - i : i)));
          }
        }
        expectCases(chips::format, bytes, twoCases);
      }
    }
  }
}

TEST(CaseReader, ReadsTheBishopsForms) {
  for (const char* text : {"row = 5, column = 4\n1 1\nc6", "3\nd4\nA8\n(3, 3)", "3 d4 a8 c6",
                           "column=4 row=5\nExample 2\n1,1\nInput: Row = 3, Column = 3\nOutput: 11",
                           "5 4\n1 1\n3 3\nOutput\n13\n7\n11"}) {
    expectCases(bishop::format, text, {{5, 4}, {1, 1}, {3, 3}});
  }
}

TEST(CaseReader, RefusesWithTheLineAndTheCause) {
  const Format& format = chips::format;
  expectRefusal(format, "3\n6 5 2 2 5 3\n4 1 2 1 4 1\n", "line 1 announces 3 cases and 2 follow");
  expectRefusal(format, "1\n6 5 2 2 5 3\n4 1 2 1 4 1\n",
                "line 1 announces 1 case, but line 3 holds one more");
  expectRefusal(format, "2\n6 5 2 2 5 3\n4 1 2 1 4\n",
                "line 3 has 5 numbers where 6 are needed: h w xa ya xb yb");
  expectRefusal(format, "2\n6 5 2 2 5\n3 4 1 2 1 4\n1\n", "line 2 has 5 numbers");
  expectRefusal(format, "6 5\n2 2\n5 3\n", "line 1 has 2 numbers");
  expectRefusal(format, "1\n6 5 2 2 2 2\n", "line 2: both chips stand on one cell");
  expectRefusal(format, "1\n3 9 7 1 2 3\n",
                "line 2: xa = 7 is past h = 3; it must be from 1 to 3 (Alice's row: x is the row");
  expectRefusal(format, "1\n6 18446744073709551621 2 2 5 3\n",
                "line 2: w is past its limit; it must be from 1 to 1000000000");
  expectRefusal(format, "6 5 -2 2 5 3", "xa = -2 is below 1");
  expectRefusal(format, "9\n6 5 2 2 5 3\n10 10 1 6 10 1...", "cut off on line 3, after 1 whole case");
  expectRefusal(format, "", "no line holds a case");
  expectRefusal(guess::format, "1 4 9", "X = 9 is past R = 4");
}

TEST(CaseReader, NeverSkipsOrGuessesAtADamagedCase) {
  for (const char* line :
       {"6 5 2 2 5 e", "l0 5 2 2 5 3", "6 5 2 2 5 three", "6 5 2 two five three", "N/A 5 2 2 5 3",
        "6 5 2 2 5 з", "6-5-2-2-5-3", "6 5 2 2 5 3 1", "6 5.5 2 2 5 3", "6 1.000 2 2 5 3",
        "6 1.23457E+08 2 2 5 3", "6,5,,2,5,3", "m=6 n=5 xa=2 ya=2 xb=5 yb=3", "p=6 q=5 xa=2 ya=2 xb=5 yb=3",
        "h=6 h=5 xa=2 ya=2 xb=5 yb=3", "Case 1 6 5 2 2 5", "w,h,ar,ac,br,bc"}) {
    expectRefusal(chips::format, formatted("{}\n4 1 2 1 4 1\n", line), "line 1 ");
  }
  for (const char* line : {"oops", "6", "#REF!,5,2,2,5,3"}) {
    expectRefusal(chips::format, formatted("4 1 2 1 4 1\n{}\n4 1 2 1 4 1\n", line), "line 2 ");
  }
  for (const char* line : {"d9", "i4", "5 e", "5 four", "Bishop on d4", "row = 5"}) {
    expectRefusal(bishop::format, formatted("{}\n1 1\n", line), "line 1 ");
  }
  expectRefusal(guess::format, "1,500 700\n", "line 1 has 2 numbers");
}

TEST(CaseReader, ReadsListsAndOtherNames) {
  for (const char* text : {
           "cases = [(6, 5, 2, 2, 5, 3), (4, 1000, 2, 1, 4, 1)]",
           "int tests[2][6] = {{6,5,2,2,5,3}, {4,1000,2,1,4,1}};",
           "tests = [\n  [6, 5, 2, 2, 5, 3],\n  [4, 1000, 2, 1, 4, 1],\n]",
           R"([{"h":6,"w":5,"a":[2,2],"b":[5,3]},{"w":1000,"h":4,"a":[2,1],"b":[4,1]}])",
           "N M r1 c1 r2 c2\n6 5 2 2 5 3\n4 1000 2 1 4 1",
       }) {
    expectCases(chips::format, text, twoCases);
  }
  expectCases(bishop::format, "[(5,4), (1,1),\n (2,2), (3,3)]", {{5, 4}, {1, 1}, {2, 2}, {3, 3}});
  expectRefusal(bishop::format, "[(1,1,7), (1,8,7)]", "line 1 has 6 numbers where 2");
  expectRefusal(bishop::format, "5 4 1 1", "line 1 has 4 numbers where 2");
}

TEST(CaseReader, ReadsEveryTestOfAJsonDocument) {
  for (const char* text : {
           R"({"name":"1 2 3","tests":[{"input":"1\n6 5 2 2 5 3\n","output":"Alice\n"},)"
           R"({"output":"Bob","input":"1\r\n4\u00A01000\t2 1 4 1"}],"input":{"type":"stdin"}})",
           R"({
             "url": "https://example.org/contest/1921/problem/5",
             "timeLimit": 1000,
             "tests": [{
               "input": "2\n6 5 2 2 5 3\n4 1000 2 1 4 1\n",
               "output": "Alice\nBob\n"
             }],
             "batch": {
               "id": "12-3-4-5-6-7",
               "size": 1
             }
           })",
       }) {
    expectCases(chips::format, text, twoCases);
  }
  expectRefusal(guess::format, R"({"input": "2\n1 9 5\n1 9"})",
                "in the input of test 1, line 3 has 2 numbers");
  expectRefusal(guess::format, "\n{\n\"name\": \"A\",\n\"tests\": [,\n]}", "line 4 is not valid JSON");
  expectRefusal(guess::format, R"({"name": "A", "tests": []})", "has no test");
}

TEST(CaseReader, NamesTheLinesThatItSkips) {
  const checks::Reading reading = checks::readCases(guess::format, "Mine\n1 9 5\n\n---\n# 1 2 2\nEnd\n");
  EXPECT_EQ(reading.cases, (std::vector<Case>{{1, 9, 5}}));
  EXPECT_EQ(reading.note,
            "Skipped 3 lines of the input: line 1 has \"Mine\", line 5 has \"# 1 2 2\", line 6 has "
            "\"End\". Cases are read as L R X.");
  EXPECT_CONTAINS(checks::readCases(bishop::format, "5 4\nOutput\n13").note, "line 3 has \"13\"");
  EXPECT_EQ(checks::readCases(guess::format, "L,R,X\n1,9,5\n").note, "");
}

TEST(CaseReader, NeverTakesATimeForACase) {
  expectCases(guess::format, "10:45:30\n1\n1 9 5\n11:50:20", {{1, 9, 5}});
  expectRefusal(guess::format, "10:45:30\n1 9 5", "line 1 has \"10:45:30\"");
  expectRefusal(guess::format, "[10:45:30] 1 9 5", "line 1 ");
}

TEST(CaseReader, RefusesWhatMayBeACaseInWordsOrWithAGap) {
  expectRefusal(guess::format, "2 8 3\nthe secret is 4, between 1 and 9.", "line 2 ");
  expectRefusal(guess::format, "from 1 to 9 with secret 4\n2 8 3", "line 1 ");
  expectRefusal(bishop::format, "1 1\nthe centre\n5 4", "line 2 has \"the centre\" among the cases");
  expectRefusal(bishop::format, "row;column\n;1\n2;2",
                "line 2 has \"\" where a whole number is needed for row");
  expectRefusal(bishop::format, "row;column\n1;\n2;2", "line 2 has \"\"");
  expectRefusal(bishop::format, ";1\n2;2", "line 1 has 1 number");
  expectRefusal(chips::format, "1\n6 5\nbob: 5 3\nalice: 2 2", "line 2 has 2 numbers");
}

TEST(CaseReader, HandsOnTheWholeCasesOfAFileThatIsCutOff) {
  for (const char* text :
       {"900\n6 5 2 2 5 3\n4 1000 2 1 4 1\n9 99 1 1 2 1...", "900 6 5 2 2 5 3 4 1000 2 1 4 1 9 99 1 1 2 1...",
        "900\n6 5 2 2 5 3 4 1000 2 1 4 1 …", "900\n6 5 2 2 5 3\n4 1000 2 1 4 1\n9 99"}) {
    std::vector<Case> cases;
    CaseReader reader(chips::format, [&](std::span<const Case> more) {
      cases.insert(cases.end(), more.begin(), more.end());
    });
    EXPECT_FALSE(reader.readWhole(text)) << text;
    reader.flush();
    EXPECT_TRUE(reader.wasCutOff()) << text;
    EXPECT_EQ(cases, twoCases) << text;
  }
}

TEST(CaseReader, ReadsNumbersOfEveryLengthOnItsFastPath) {
  std::string text;
  std::vector<Case> expected;
  for (const int64_t number :
       {9, 98, 987, 9876, 98'765, 987'654, 9'876'543, 98'765'432, 987'654'321, 1'000'000'000}) {
    text += formatted("{} {} {}\n", number, number, number);
    expected.push_back({number, number, number});
  }
  // The fast path stops short of the last bytes.
  const std::string padding(300, '\n');
  expectCases(guess::format, text + padding, expected);
  expectRefusal(guess::format, "1 10000000000 1" + padding, "R = 10000000000 is past its limit");
}

TEST(CaseReader, RefusesALinePast100Megabytes) {
  CaseReader reader(chips::format, [](std::span<const Case>) {});
  const std::string megabyte(1'000'000, ' ');
  for (int i = 0; i < 100; ++i) ASSERT_TRUE(reader.feed(megabyte));
  EXPECT_EQ(reader.feed(" ").error().message, "line 1 is longer than 100 MB");
}

TEST(ReadCase, TakesWhatPeopleTypeIntoThePositionField) {
  for (const char* text : {"1e6 1e9 2 2 5 3", "10^6,10^9,2,2,5,3", "1000000, 1,000,000,000, 2, 2, 5, 3",
                           "h=1e6 w=1e9 xa=2 ya=2 xb=5 yb=3", "input: 1e6 1e9 2 2 5 3"}) {
    EXPECT_EQ(readCase(chips::format, text).value_or(Case{}), (Case{1'000'000, 1'000'000'000, 2, 2, 5, 3}))
        << text;
  }
  EXPECT_CONTAINS(readCase(chips::format, "1 1 1 1 1 1").error().message, "h or w must be at least 2");
  EXPECT_CONTAINS(readCase(chips::format, "").error().message, "0 numbers where 6 are needed");
  EXPECT_CONTAINS(readCase(chips::format, "hello").error().message,
                  "\"hello\" where a whole number is needed for h");
}

}  // namespace
}  // namespace chipboard
