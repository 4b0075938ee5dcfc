#include "lab/formula/program_plan.hpp"

namespace chipboard::lab {
namespace {

constexpr auto pythonHelpers = std::to_array<std::pair<Op, std::string_view>>({
    {Op::popcount, "def popcount(n):\n    return bin(n).count(\"1\")\n"},
    {Op::bitLength, "def bit_length(n):\n    return n.bit_length()\n"},
    {Op::golden, R"(def golden(n):
    # n times the golden ratio, rounded down. A float would be wrong for large n.
    return (n + isqrt(5 * n * n)) // 2 if n >= 0 else -golden(-n) - 1
)"},
    {Op::isFibonacci, R"(def is_fibonacci(n):
    a, b = 1, 2
    while a < n:
        a, b = b, a + b
    return a == n
)"},
    {Op::isPrime, R"(def is_prime(n):
    # The Miller-Rabin test. These bases are enough for 64 bits.
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if n < 2 or any(n % base == 0 for base in bases):
        return n in bases
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    odd = (n - 1) >> twos
    return all(pow(base, odd, n) == 1 or any(pow(base, odd << i, n) == n - 1 for i in range(twos)) for base in bases)
)"},
});

std::string pythonReading(std::span<const std::string> names, std::string_view line = "input()") {
  return names.size() == 1 ? formatted("{} = int({})\n", names.front(), line)
                           : formatted("{} = map(int, {}.split())\n", joined(names, ", "), line);
}

// What follows the first line of a case.
std::string pythonAnswering(const ProgramPlan& plan) {
  const std::string first = plan.callOf(plan.functions.front());
  if (!plan.order.hasList()) {
    const std::string draw = plan.functions.size() > 1
                                 ? formatted("{} if {} else ", plan.drawn, plan.callOf(plan.functions.back()))
                                 : "";
    return formatted("print({}{} if {} else {})\n", draw, plan.losing, first, plan.winning);
  }
  const std::vector<std::string> each = plan.namesOf(plan.order.repeated);
  const std::string loop = each.size() == 1
                               ? formatted("for {} in map(int, input().split()):\n", each.front())
                               : "for _ in range(count):\n" + indented(pythonReading(each), 4);
  return formatted("total = 0\n{}    total ^= {}\nprint({} if total == 0 else {})\n", loop, first,
                   plan.losing, plan.winning);
}

std::string pythonMain(const ProgramPlan& plan) {
  const std::vector<std::string> head = plan.namesOf(plan.order.head);
  std::string oneCase = pythonReading(head) + pythonAnswering(plan);
  if (plan.layout == InputLayout::counted) return "for _ in range(int(input())):\n" + indented(oneCase, 4);
  if (plan.layout == InputLayout::oneCase) return oneCase;
  const std::string zeros = plan.layout == InputLayout::untilZeros
                                ? formatted("if {} == 0:\n    break\n", joined(head, " == "))
                                : "";
  return "for line in filter(str.strip, sys.stdin):\n" +
         indented(pythonReading(head, "line") + zeros + pythonAnswering(plan), 4);
}

}  // namespace

std::string writePython(const ProgramPlan& plan) {
  std::vector<std::string> fromMath;
  if (plan.uses(Op::gcd)) fromMath.emplace_back("gcd");
  if (plan.uses(Op::isqrt) || plan.uses(Op::golden)) fromMath.emplace_back("isqrt");
  std::string imports =
      plan.layout == InputLayout::lines || plan.layout == InputLayout::untilZeros ? "import sys\n" : "";
  if (!fromMath.empty()) imports += formatted("from math import {}\n", joined(fromMath, ", "));

  std::vector<std::string> parts;
  if (!imports.empty()) parts.push_back(imports);
  for (const auto& [op, helper] : pythonHelpers) {
    if (plan.uses(op)) parts.emplace_back(helper);
  }
  for (const ProgramPlan::Function& function : plan.functions) {
    parts.push_back(formatted("def {}:\n    return {}\n", plan.callOf(function),
                              writeExpression(function.body, plan.names)));
  }
  parts.push_back(pythonMain(plan));
  return joined(parts, "\n\n");
}

}  // namespace chipboard::lab
