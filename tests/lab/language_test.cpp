#include "helpers.hpp"
#include "lab/naive_written.hpp"

namespace chipboard::lab {
namespace {

const std::vector<std::string> aAndB{"a", "b"};

int64_t valueOfText(std::string_view text) {
  const auto parsed = parseExpression(text, aAndB);
  EXPECT_TRUE(parsed) << text << ": " << parsed.error().message;
  return evaluate(parsed.value(), std::array<int64_t, 2>{7, -3});
}

// The values are Python's, with a = 7 and b = -3.
TEST(Expressions, MeanWhatTheyDoInPython) {
  const std::vector<std::pair<std::string_view, int64_t>> cases{
      {"a // b", -3},
      {"a % b", -2},
      {"b // 2", -2},
      {"b % 5", 2},
      {"-2 ** 2", -4},
      {"2 ** 3 ** 2", 512},
      {"(-1) ** 10 ** 18", 1},
      {"a ^ 3 == 4", 1},
      {"a & 3 | 8 ^ 1", 11},
      {"1 << 2 + 1", 8},
      {"b >> 1", -2},
      {"b >> 70", -1},
      {"1 < a < 7", 0},
      {"b < 0 < a != 8", 1},
      {"not a == 7 or 5", 5},
      {"0 or b", -3},
      {"a and b", -3},
      {"0 and 1 // 0", 0},
      {"a or 1 // 0", 7},
      {"1 if a > 9 else 2 if b else 3", 2},
      {"a if a else 1 // 0", 7},
      {"a in (1, 7)", 1},
      {"a not in (1, 7)", 0},
      {"b - -a * ~b", 11},
      {"min(a, b, 2) + max(a, 9)", 6},
      {"gcd(12, b * 6)", 6},
      {"abs(b) - isqrt(48)", -3},
      {"popcount(b) + bit_length(255)", 10},
      {"isqrt(10 ** 18 - 1)", 999999999},
      {"golden(233)", 377},
      {"golden(b)", -5},
      {"golden(10 ** 18)", 1618033988749894848},
      {"golden(832040 * 10 ** 9)", 1346268999999462},
      {"is_prime(1) + 2 * is_prime(1369) + 4 * is_prime(3215031751) + 8 * is_prime(1000000007)", 8},
      {"1_000 * True", 1000},
  };
  for (const auto& [text, value] : cases) {
    EXPECT_EQ(valueOfText(text), value) << text;
    const Expression parsed = parseExpression(text, aAndB).value();
    EXPECT_EQ(valueOfText(writeExpression(parsed, aAndB)), value) << writeExpression(parsed, aAndB);
  }
}

TEST(Expressions, TakeTheSpellingsOfCAndOfAStatement) {
  EXPECT_EQ(valueOfText("a / 2 == 3 && !(b > 0) || 0"), 1);
  EXPECT_EQ(valueOfText("a × 2 − 1 ≤ 13"), 1);
  EXPECT_EQ(
      valueOfText("is_fibonacci(0) + 2 * is_fibonacci(1) + 4 * is_fibonacci(4) + 8 * is_fibonacci(6765)"),
      10);
  // The largest prime below 2^63, and a product of two primes near its root.
  EXPECT_EQ(valueOfText("is_prime(9223372036854775783) + 2 * is_prime(3037000493 * 3037000453)"), 1);
}

TEST(Expressions, NeverWrapRound) {
  for (const char* text : {"2 ** 63", "1 << 63", "10 ** 18 * 10", "9 * 10 ** 18 + 10 ** 18 - 10 ** 18",
                           "-9 * 10 ** 18 - 10 ** 18", "golden(6 * 10 ** 18)"}) {
    EXPECT_EQ(valueOfText(text), overflow) << text;
  }
  EXPECT_EQ(valueOfText("1 + a % 0"), divisionByZero);
  EXPECT_EQ(valueOfText("a in (7, 1 // 0)"), divisionByZero);
  for (const char* text : {"2 ** b", "1 << b", "isqrt(b)"}) {
    EXPECT_EQ(valueOfText(text), negativeArgument) << text;
  }
}

TEST(Expressions, AreWrittenAsTheyWereMeant) {
  Random random(5);
  const std::vector<std::string> names{"v0", "v1"};
  for (int i = 0; i < 300; ++i) {
    const naive::RandomExpression made = naive::randomExpression(random, 2, 3);
    const std::string written = writeExpression(parseExpression(made.text, names).value(), names);
    const naive::Names values{random.within({-9, 9}), random.within({-9, 9})};
    ASSERT_EQ(evaluate(parseExpression(written, names).value(), values), made.valueFor(values))
        << made.text << " as " << written;
  }
}

// The message, and then the text that it blames.
std::string mistakeIn(std::string_view text) {
  const auto blaming = [text](const TextError& error) {
    return formatted("{} [{}]", error.message, text.substr(error.offset, error.length));
  };
  const auto rules = written::parse(text);
  if (!rules) return blaming(rules.error());
  const auto solution = written::solve(*rules);
  return solution ? "none" : blaming(solution.error());
}

TEST(WrittenRules, NameAndMarkEachMistake) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"", "Begin with the numbers of a position, as in \"n in 0..40\" []"},
      {"-> n - 1", "Line 1: the first line names the numbers, as in \"n in 0..40\" [->]"},
      {"n in 5..3", "Line 1: the range of n ends before it starts [n]"},
      {"n in 0..9, m in 0..n",
       "Line 1: a range's ends must be plain numbers, but one has \"n\"; use \"if\" for that [n]"},
      {"a in 0..9999, b in 0..9999",
       "Line 1: the ranges hold more than 2,097,152 starts; make them shorter [b]"},
      {"a in 0..1, b in 0..1, c in 0..1, d in 0..1, e in 0..1",
       "Line 1: a position has at most four numbers [e]"},
      {"min in 0..9", "Line 1: \"min\" has a meaning of its own; choose another name [min]"},
      {"a in 0..9, b in 0..9;\n\n-> a, b - t * c for t in 1..b",
       "Line 3: there is no \"c\". The names are a, b and t [c]"},
      {"a in 0..9, b in 0..9\r\n-> a - 1", "Line 2: a move needs a number for each of a and b [a]"},
      {"n in 0..9; -> n - 2t for t in 1..n",
       "Line 2: \"2t\" is no number; write a product as 2 * t, and a power as 10 ** 5 [2t]"},
      {"n in 0..9; -> n - t for t in range(3)",
       "Line 2: write a range as 1..n, with both of its ends [range]"},
      {"n in 0..9; -> n - 1 if n % 2 = 0", "Line 2: write == to compare two numbers [=]"},
      {"n in 0..9; -> n - 1 if n > 2 else 0",
       "Line 2: in a move, \"a if c else b\" needs brackets around it [else]"},
      {"n in 0..9; -> (n - t for t in 1..3", "Line 2: a bracket before \"for\" is not closed [for]"},
      {"n in 0..9; -> n - t for n in 1..3", "Line 2: \"n\" is a name already; choose another [n]"},
      {"n in 0..9; -> n -", "Line 2: expected a number or a name, but found the end of the line []"},
      {"n in 0..9; -> n \x1B 1",
       "Line 2: expected an operator, \"for\", \"if\" or a new line, but found a character that has no "
       "meaning here [\x1B]"},
      {"n in 0..9; Bob -> [1, n - 1]",
       "Line 2: a game with a split needs the same moves for both players [Bob -> [1, n - 1]]"},
      {"n in 0..9; -> n - 6 // n", "Line 2: at n = 0 it divides by zero [-> n - 6 // n]"},
      {"n in 0..9 if 6 % n", "Line 1: at n = 0 it divides by zero [n in 0..9 if 6 % n]"},
      {"n in 2..9; -> n * n",
       "Line 2: at n = 4294967296, which play reaches beyond the ranges, it gives a number that is too large "
       "for 64 bits [-> n * n]"},
      {"n in 1..9; -> [t, n - t] for t in 1..n - 1; -> n",
       "Play can come back to n = 1. A game with a split needs Grundy numbers, and so no way back []"},
  };
  for (const auto& [text, mistake] : cases) EXPECT_EQ(mistakeIn(text), mistake);
}

TEST(WrittenRules, RefuseWhatIsPastALimit) {
  EXPECT_CONTAINS(mistakeIn("n in 0..9 #" + std::string(2000, 'x')), "more than 2000 characters");
  EXPECT_CONTAINS(mistakeIn("n in 0..9; -> " + std::string(900, '(') + 'n' + std::string(900, ')')),
                  "nested too deeply");
  std::string chains = "n";
  for (int i = 0; i < 25; ++i) chains = formatted("0 < ({}) < 2", chains);
  EXPECT_CONTAINS(mistakeIn("n in 0..9; -> " + chains), "too long");
  EXPECT_CONTAINS(mistakeIn("n in 0..9; -> n - t for t in 1..10 ** 18"),
                  "at n = 0 it tries more than 1,048,576 moves");
  EXPECT_CONTAINS(mistakeIn("n in 0..9; -> d for d in divisors(10 ** 18)"),
                  "tries more than 1,048,576 moves");
  EXPECT_CONTAINS(mistakeIn("n in 0..9999; -> n - t for t in 1..10 ** 6 if 0"),
                  "more than 2,147,483,648 moves in all");
  EXPECT_CONTAINS(mistakeIn("a in 1..1, b in 0..0, c in 0..0, d in 0..0; -> 2 * a, b, c, d"),
                  "which is too far. The end of a range is no wall");
  const written::Rules endless = written::parse("n in 0..9; -> n + 1").value();
  EXPECT_EQ(written::solve(endless, {}, [](int64_t) { return false; }).error().message,
            "Solving was cancelled");
}

TEST(WrittenRules, ReadAsTheyMayBeWritten) {
  const auto movesOf = [](std::string_view text) {
    return written::legalMoves(written::parse(text).value(), {6, 1}, Player::alice).value();
  };
  const std::vector<written::Parts> wanted{{{2, 1}}, {{5, 1}}};
  for (const char* text :
       {"n in 0..9, k in 1..1; -> n - t, k for t in (1, 4, 1, 7)",
        "\uFEFF# a game; of sorts\r\n\r\nn\u00A0in 0..9,k in 1..1 # two\r\n→ (n − t, k)\r\n  for t in [1, "
        "4,]\r\n",
        "n in 0..9, k in 1..1; -> n - t, k for t in (k + 1) // 2..4 if t in (1, 4)",
        "n in 0..9, k in 1..1; Alice -> n - d, k for d in divisors(4) if d != 2; Bob -> 0, k"}) {
    EXPECT_EQ(movesOf(text), wanted) << text;
  }
}

}  // namespace
}  // namespace chipboard::lab
