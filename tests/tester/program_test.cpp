// What is made of a source's text, and of the messages of its compiler and its runtime.
#include "helpers.hpp"
#include "tester/problems/chips/problem.hpp"
#include "tester/program/diagnose.hpp"
#include "tester/program/dialect.hpp"
#include "tester/program/long_type.hpp"
#include "tester/program/odd_spaces.hpp"
#include "tester/program/page_dialect.hpp"

namespace chipboard {
namespace {

std::string adapted(std::string_view source, Language language = Language::cpp) {
  return adaptToJudge(chips::problem().judge, language, source).text;
}

bool hides(std::string_view source) { return adapted(source).contains(hiddenPrefix); }

TEST(Dialect, EditsOnlyCode) {
  const std::string_view source =
      "// y1\n/* y1 */ #include <random>\nchar c = '\"'; auto s = R\"x(\" y1 )\" )x\"; int n = 1'000; "
      "puts(\"\\\" y1\");";
  EXPECT_EQ(adapted(source), source);
  EXPECT_EQ(adapted("int y1, y12; p.y1;"), "int chipboard_hidden_y1, y12; p.chipboard_hidden_y1;");
  EXPECT_EQ(adapted("\"%I64d %-3I64u I64\"", Language::c), "\"%lld %-3llu I64\"");
  for (const char* unfinished :
       {"\"", "'\\", "R\"", "R\"a(", "/*", "#include <", "#include \"", "f(", "f(){"}) {
    EXPECT_EQ(adapted(unfinished, Language::c), unfinished);
  }
}

// As MinGW's g++ -fsyntax-only has it.
TEST(Dialect, HidesWhatTheIncludesDoNotGiveAtTheJudge) {
  EXPECT_TRUE(hides("#include <iostream>\nstd::vector<int> v;"));
  EXPECT_TRUE(hides("#include <iostream>\nmemset(a, 0, 1);"));
  EXPECT_TRUE(hides("#include <vector>\nstd::sort(a, b);"));
  EXPECT_TRUE(hides("#include <iostream>\nstd::max({1, 2, 3});"));
  EXPECT_FALSE(hides("#include <iostream>\nstd::max(1, INT_MAX); printf(\"\");"));
  EXPECT_FALSE(hides("#include <queue>\nstd::vector<int> v;"));
  EXPECT_FALSE(hides("#include <string.h>\nmemset(a, 0, 1);"));
  EXPECT_FALSE(hides("#include <set>\nstd::set<int> s; s.count(1);"));
  EXPECT_FALSE(hides("#include \"bits/stdc++.h\"\nstd::map<int, int> m;"));
  EXPECT_EQ(adaptToJudge(chips::problem().judge, Language::cpp, "#include <iostream>\nINT_MAX").headers,
            std::vector<std::string>{"climits"});
}

TEST(Dialect, ChecksTheEndOfACFunctionOnlyIfEveryCallUsesItsValue) {
  const auto isChecked = [](std::string_view calls) {
    return adapted("int f(int n) { if (n) return 1; }\nint main() {" + std::string(calls) + '}', Language::c)
        .contains("missing_return");
  };
  for (const char* calls : {"x = f(1);", "if (f(1)) g();", "g(1, f(2));", "f(1) + 2;"}) {
    EXPECT_TRUE(isChecked(calls)) << calls;
  }
  for (const char* calls : {"f(1);", "x = f(1); if (x) f(2);", "x ? f(1) : f(2);", "for (;; f(1));"}) {
    EXPECT_FALSE(isChecked(calls)) << calls;
  }
}

TEST(LongType, NarrowsOnlyAPlainLong) {
  const auto narrowed = [](std::string_view source) {
    return adaptToJudge(typicalJudge, Language::c, source, {.narrowsLong = true}).text;
  };
  EXPECT_EQ(narrowed("long a; unsigned long int b; const long c;"),
            "signed a; unsigned  int b; const signed c;");
  EXPECT_EQ(narrowed("#define int long\n1L + 0xFul + LONG_MAX; \"%ld %5lu\""),
            "#define int signed\n1 + 0xFu + INT_MAX; \"%d %5u\"");
  for (const char* same :
       {"#define int long long", "#define long long long", "long int long b; long double c; int along;",
        "1LL + 1.5L + 1e9L + 1e+9L + x1L", "puts(\"so long %lld %lf\"); // long"}) {
    EXPECT_FALSE(usesLong(same)) << same;
  }
}

std::string forPage(std::string_view source, std::string errors = {}) {
  const Workarounds workarounds{.isForPage = true, .widensSizes = true, .earlierErrors = std::move(errors)};
  return adaptToJudge(typicalJudge, Language::c, source, workarounds).text;
}

TEST(PageDialect, EditsOnlyCodeAndKeepsEveryLine) {
  EXPECT_EQ(forPage("f(\"__gcd\", __gcd(1, 2)); // x\n/*\n*/ main() {}"),
            "f(\"__gcd\", chipboard___gcd(1, 2));     \n  \n   signed main() {}");
  EXPECT_EQ(forPage("#define A /*\n*/ 1\nint\nmain() {}"), "#define A   \\\n   1\nint\nmain() {}");
  EXPECT_EQ(forPage("#define int long long\n\nmain()\n{}"), "#define int long long\n\nsigned main()\n{}");
  for (const char* same : {"int32_t main() {}", "void domain() {}"}) EXPECT_EQ(forPage(same), same);
  EXPECT_EQ(forPage("#include <immintrin.h>\nint a;"), "#include <stddef.h>\nint a;");
  EXPECT_EQ(forPage("// \\\nx"), "    \n ");
  EXPECT_EQ(forPage("v.size() - 1; v.size() -= 1;"), "v.size() - chipboard_widening() - 1; v.size() -= 1;");
}

TEST(PageDialect, ZeroesTheArraysThatTheCompilerRefused) {
  // The columns are those of the edited line, in which y1 has become 17 characters longer.
  const auto refusal = [](int column) {
    return formatted("solution.c:2:{}: error: variable-sized object may not be initialized\n", column);
  };
  EXPECT_EQ(forPage("\nint y1, a[n] = {0}, b[2] = {0}, c[2][s[0]]{};", refusal(28) + refusal(55)),
            "\nint chipboard_hidden_y1, a[n]  , b[2] = {0}, c[2][s[0]]; __builtin_memset(a, 0, sizeof a); "
            "__builtin_memset(c, 0, sizeof c);");
  EXPECT_EQ(forPage("\nint a[n] = {1};", refusal(7)), "\nint a[n] = {1};");
}

TEST(PageDialect, PrecompilesARareHeaderOnlyWhereItIsUsed) {
  const auto headers = [](std::string_view code) {
    return joined(headersToPrecompile(tokenizeC(formatted("#include <bits/stdc++.h>\n{}", code))), " ");
  };
  EXPECT_EQ(headers("void print(int); print(\"regex\"); int format;"), "bits/stdc++.h");
  EXPECT_EQ(headers("regex r; print(\"{}\", format(\"\"));"), "bits/stdc++.h regex print format");
}

TEST(OddSpaces, AreFoundAndMended) {
  const std::string_view source = "\uFEFFa\n\u00A0\u00A0b\né\nc\u200Bd";
  EXPECT_EQ(linesWithOddSpaces(source), (std::vector{2, 4}));
  EXPECT_EQ(withPlainSpaces(source), "a\n  b\né\ncd");
}

chipboard::Run diagnosed(Verdict ending, std::string errors, const Submission& submission,
                         const Judge& judge = chips::problem().judge) {
  chipboard::Run run{.ending = ending, .errors = std::move(errors)};
  diagnose(judge, submission, run);
  return run;
}

TEST(Diagnose, StartsACompilersLogAtItsFirstError) {
  const chipboard::Run run = diagnosed(Verdict::compileError,
                                       "a.cpp:2:1: warning: unused\na.cpp:9:5:   required from here\n"
                                       "/usr/include/algo.h:70:3: error: no match for 'operator<'\n",
                                       {Language::cpp, "", "a.cpp"});
  EXPECT_EQ(run.line, 9);
  EXPECT_TRUE(run.errors.starts_with("/usr/include/algo.h:70")) << run.errors;
}

TEST(Diagnose, GivesNoVerdictOnWhatOnlyThisCompilerLacks) {
  const auto endingOf = [](const char* message) {
    return diagnosed(Verdict::compileError, formatted("a.cpp:3:1: {}", message), {Language::cpp, "", "a.cpp"})
        .ending;
  };
  EXPECT_EQ(endingOf("error: ‘zip’ is not a member of ‘std::views’"), Verdict::unsupported);
  EXPECT_EQ(endingOf("error: no member named 'enumerate' in namespace 'std::ranges::views'"),
            Verdict::unsupported);
  EXPECT_EQ(endingOf("fatal error: windows.h: No such file or directory"), Verdict::unsupported);
  EXPECT_EQ(endingOf("error: no member named 'contains' in 'std::vector<int>'"), Verdict::compileError);
  EXPECT_EQ(endingOf("error: ‘class std::vector<int>’ has no member named ‘contains’"),
            Verdict::compileError);
  EXPECT_EQ(endingOf("error: ‘to’ was not declared in this scope"), Verdict::compileError);
}

TEST(Diagnose, FindsTheErrorBeforeAStack) {
  const chipboard::Run run =
      diagnosed(Verdict::crash,
                "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n"
                "\tat Main.divide(Main.java:7)\n\tat Main.main(Main.java:3)\n",
                {.fileName = "Main.java"});
  EXPECT_CONTAINS(run.detail, "ArithmeticException: / by zero");
  EXPECT_EQ(run.line, 7);
  for (const char* errors :
       {"MemoryError\n", "Exception in thread \"main\" java.lang.OutOfMemoryError: heap\n"}) {
    EXPECT_EQ(diagnosed(Verdict::crash, errors, {}).ending, Verdict::memoryLimit) << errors;
  }
}

TEST(Diagnose, DoesNotBlameTheProgramForTheBrowsersLong) {
  const std::string errors = "debugging\nchipboard-check\tlong\t4\t65536 * 65536 does not fit";
  const Submission inBrowser{.language = Language::cpp, .runsIn32Bits = true};
  EXPECT_EQ(diagnosed(Verdict::crash, errors, inBrowser, typicalJudge).ending, Verdict::unsupported);
  const chipboard::Run run = diagnosed(Verdict::crash, errors, inBrowser);
  EXPECT_EQ(run.ending, Verdict::undefinedBehaviour);
  EXPECT_EQ(run.errors, "debugging");
}

}  // namespace
}  // namespace chipboard
