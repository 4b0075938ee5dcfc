#include "lab/formula/program_plan.hpp"
#include "lab/language/spelling.hpp"

namespace chipboard::lab {
namespace {

struct CppHelper {
  std::string_view name;
  std::string_view code;
};

constexpr auto cppHelpers = std::to_array<CppHelper>({
    {"absolute", "Int absolute(Int n) { return n < 0 ? -n : n; }\n"},
    {"mod",
     "// Never negative for a positive b, unlike %.\nInt mod(Int a, Int b) { return (a % b + b) % b; }\n"},
    {"floor_div",
     "// Rounds down, unlike /.\nInt floor_div(Int a, Int b) { return a / b - (a % b != 0 && (a < 0) != (b < "
     "0)); }\n"},
    {"power",
     "Int power(Int a, Int b) { return b == 0 ? 1 : (b % 2 ? a : 1) * (b > 1 ? power(a * a, b / 2) : 1); "
     "}\n"},
    {"gcd", "Int gcd(Int a, Int b) { return b ? gcd(b, a % b) : a < 0 ? -a : a; }\n"},
    {"popcount", "Int popcount(Int n) { return n ? (n % 2 != 0) + popcount(n / 2) : 0; }\n"},
    {"bit_length", "Int bit_length(Int n) { return n ? 1 + bit_length(n / 2) : 0; }\n"},
    {"is_in",
     "bool is_in(Int n, std::initializer_list<Int> list) { return std::count(list.begin(), list.end(), n) > "
     "0; }\n"},
    {"isqrt", R"(Int isqrt(Int n) {
  Int root = n;
  for (Int next = (n + 1) / 2; next < root; next = (root + n / root) / 2) root = next;
  return root;
}
)"},
    {"golden",
     R"(// n times the golden ratio, rounded down. A double would be wrong for large n. This writes n - 1 as a
// sum of Fibonacci numbers, and takes the next Fibonacci number for each.
Int golden(Int n) {
  if (n <= 0) return n == 0 ? 0 : -golden(-n) - 1;
  Int a = 1, b = 2, result = 1;
  while (b < n) b += a, a = b - a;
  for (--n; n > 0; a = b - a, b -= a) {
    if (a <= n) n -= a, result += b;
  }
  return result;
}
)"},
    {"is_fibonacci", R"(bool is_fibonacci(Int n) {
  Int a = 1, b = 2;
  while (a < n) b += a, a = b - a;
  return a == n;
}
)"},
    {"is_prime", R"(// The Miller-Rabin test. These bases are enough for 64 bits.
bool is_prime(Int n) {
  if (n < 2) return false;
  for (int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
    if (n % base == 0) return n == base;
    Int odd = n - 1;
    while (odd % 2 == 0) odd /= 2;
    __int128 x = 1, square = base;
    for (Int e = odd; e > 0; e /= 2, square = square * square % n) {
      if (e % 2) x = x * square % n;
    }
    bool passes = x == 1;
    for (; odd < n - 1; odd *= 2, x = x * x % n) passes = passes || x == n - 1;
    if (!passes) return false;
  }
  return true;
}
)"},
});

bool isTruthValue(const Expression& expression) {
  const Op op = expression.op;
  if (op == Op::logicalAnd || op == Op::logicalOr) {
    return std::ranges::all_of(expression.operands, isTruthValue);
  }
  return (op >= Op::equal && op <= Op::atLeast) || op == Op::isIn || op == Op::logicalNot ||
         op == Op::isPrime || op == Op::isFibonacci;
}

// C++ rounds towards zero, and puts == before ^, & and |.
class CppWriter {
 public:
  explicit CppWriter(const ProgramPlan& plan) : plan_(plan) {}

  bool hasCalled(std::string_view helper) const { return std::ranges::count(called_, helper) > 0; }

  // In brackets, unless it binds at least so tightly in both languages.
  std::string write(const Expression& expression, Precedence least = Precedence::choice) {
    const auto [text, level] = bare(expression);
    return level < least ? formatted("({})", text) : text;
  }

 private:
  using Written = std::pair<std::string, Precedence>;

  Written bare(const Expression& expression) {
    using enum Precedence;
    const std::vector<Expression>& operands = expression.operands;
    const auto mayBeNegative = [&] {
      return !std::ranges::all_of(operands, [this](const Expression& each) { return leastOf(each) >= 0; });
    };
    switch (expression.op) {
      case Op::number: return {decimal(expression.value), expression.value < 0 ? sum : atom};
      case Op::name: return {plan_.names[static_cast<size_t>(expression.value)], atom};
      case Op::negate: return {'-' + write(operands[0], atom), sign};
      case Op::logicalNot: return {'!' + write(operands[0], atom), logicalNot};
      case Op::choose:
        return {formatted("{} ? {} : {}", write(operands[0], logicalOr), write(operands[1], logicalOr),
                          write(operands[2])),
                choice};
      case Op::isIn:
        return {formatted("{}({}, {{{}}})", call("is_in"), write(operands[0]),
                          listOf(std::span(operands).subspan(1))),
                atom};
      case Op::abs: return calling("absolute", operands);
      case Op::min: return calling("std::min<Int>", operands);
      case Op::max: return calling("std::max<Int>", operands);
      case Op::power: return calling("power", operands);
      case Op::shiftLeft:
        return {formatted("{} * (Int(1) << {})", write(operands[0], product), write(operands[1], atom)),
                product};
      case Op::divide:
        return mayBeNegative() ? calling("floor_div", operands) : between(expression, "/", product, product);
      case Op::remainder:
        return mayBeNegative() ? calling("mod", operands) : between(expression, "%", product, product);
      case Op::logicalAnd:
      case Op::logicalOr: return logical(expression);
      default: break;
    }
    const Spelling* infix = findSpelling(infixOperators, expression.op);
    if (infix == nullptr) return calling(findSpelling(functions, expression.op)->text, operands);
    if (infix->level >= sum) return between(expression, infix->text, infix->level, infix->level);
    if (infix->level == comparison) return between(expression, infix->text, comparison, sum, sum);
    return between(expression, infix->text, choice, operands[0].op == expression.op ? choice : sign, sign);
  }

  Written between(const Expression& expression, std::string_view symbol, Precedence level, Precedence left,
                  std::optional<Precedence> right = {}) {
    return {formatted("{} {} {}", write(expression.operands[0], left), symbol,
                      write(expression.operands[1], right.value_or(tighterThan(left)))),
            level};
  }

  // In Python they give one of their operands, and not just 0 or 1.
  Written logical(const Expression& expression) {
    const bool isAnd = expression.op == Op::logicalAnd;
    const Expression& left = expression.operands[0];
    const Expression& right = expression.operands[1];
    if (!isTruthValue(expression)) {
      return bare({Op::choose, 0, {left, isAnd ? right : left, isAnd ? left : right}});
    }
    return between(expression, isAnd ? "&&" : "||", isAnd ? Precedence::logicalAnd : Precedence::logicalOr,
                   left.op == expression.op ? Precedence::logicalOr : Precedence::logicalNot,
                   Precedence::logicalNot);
  }

  std::string_view call(std::string_view helper) { return called_.emplace_back(helper); }
  Written calling(std::string_view helper, std::span<const Expression> operands) {
    return {formatted("{}({})", call(helper), listOf(operands)), Precedence::atom};
  }

  std::string listOf(std::span<const Expression> items) {
    return joined(mapped(items, [this](const Expression& item) { return write(item); }), ", ");
  }

  // A number that the expression is never below, as far as that is plain to see. Otherwise it is negative.
  int64_t leastOf(const Expression& expression) const {
    const std::vector<Expression>& operands = expression.operands;
    if (expression.op == Op::number) return expression.value;
    if (expression.op == Op::name) return plan_.ranges[static_cast<size_t>(expression.value)].first;
    if (expression.op == Op::abs || expression.op == Op::popcount || expression.op == Op::bitLength) return 0;
    if (expression.op == Op::remainder) return leastOf(operands[1]) >= 0 ? 0 : -1;
    if (expression.op == Op::subtract) {
      return operands[1].op == Op::number && leastOf(operands[0]) >= operands[1].value ? 0 : -1;
    }
    const bool areNatural =
        std::ranges::all_of(operands, [this](const Expression& each) { return leastOf(each) >= 0; });
    return areNatural && expression.op != Op::negate ? 0 : -1;
  }

  const ProgramPlan& plan_;
  std::vector<std::string_view> called_;
};

std::string cppReading(std::span<const std::string> names) { return "std::cin >> " + joined(names, " >> "); }
std::string cppDeclaring(std::span<const std::string> names) {
  return formatted("long long {};\n", joined(names, ", "));
}

std::string cppAnswering(const ProgramPlan& plan) {
  const std::string first = plan.callOf(plan.functions.front());
  if (!plan.order.hasList()) {
    const std::string draw = plan.functions.size() > 1
                                 ? formatted("{} ? {} : ", plan.callOf(plan.functions.back()), plan.drawn)
                                 : "";
    return formatted("std::cout << ({}{} ? {} : {}) << '\\n';\n", draw, first, plan.losing, plan.winning);
  }
  const std::vector<std::string> each = plan.namesOf(plan.order.repeated);
  return formatted(
      "Int total = 0;\nwhile (count--) {{\n{}}}\nstd::cout << (total == 0 ? {} : {}) << '\\n';\n",
      indented(formatted("{}{};\ntotal ^= {};\n", cppDeclaring(each), cppReading(each), first), 2),
      plan.losing, plan.winning);
}

std::string cppMain(const ProgramPlan& plan) {
  const std::vector<std::string> head = plan.namesOf(plan.order.head);
  std::string oneCase = formatted("{}{};\n{}", cppDeclaring(head), cppReading(head), cppAnswering(plan));
  if (plan.layout == InputLayout::oneCase) return oneCase;
  if (plan.layout == InputLayout::counted) {
    return formatted("int tests;\nstd::cin >> tests;\nwhile (tests--) {{\n{}}}\n", indented(oneCase, 2));
  }
  const std::string zeros =
      plan.layout == InputLayout::untilZeros ? formatted(" && ({} != 0)", joined(head, " != 0 || ")) : "";
  return formatted("{}while ({}{}) {{\n{}}}\n", cppDeclaring(head), cppReading(head), zeros,
                   indented(cppAnswering(plan), 2));
}

// Numbers up to 10^18 leave room for a sum of a few, but not for much more.
bool mayOverflow(const Expression& expression) {
  constexpr int64_t largestSafeFactor = 4;
  const auto isSmall = [](const Expression& each) {
    return each.op == Op::number && each.value <= largestSafeFactor;
  };
  return expression.op == Op::power || expression.op == Op::shiftLeft ||
         (expression.op == Op::multiply && std::ranges::none_of(expression.operands, isSmall));
}

}  // namespace

std::string writeCpp(const ProgramPlan& plan) {
  CppWriter writer(plan);
  const std::string parameters = "Int " + joined(plan.parameters(), ", Int ");
  const auto formulas = mapped(plan.functions, [&](const ProgramPlan::Function& function) {
    return formatted("{} {}({}) {{\n  return {};\n}}\n", plan.order.hasList() ? "Int" : "bool", function.name,
                     parameters, writer.write(function.body));
  });
  const bool needsAlgorithms = plan.uses(Op::min) || plan.uses(Op::max) || plan.uses(Op::isIn);
  std::vector<std::string> parts{
      formatted("{}#include <iostream>\n", needsAlgorithms ? "#include <algorithm>\n" : ""),
      formatted("using Int = {};\n", plan.uses(mayOverflow) ? "__int128" : "long long")};
  for (const auto& [name, code] : cppHelpers) {
    if (writer.hasCalled(name)) parts.emplace_back(code);
  }
  parts.insert(parts.end(), formulas.begin(), formulas.end());
  parts.push_back(formatted("int main() {{\n{}}}\n", indented(cppMain(plan), 2)));
  return joined(parts, "\n");
}

}  // namespace chipboard::lab
