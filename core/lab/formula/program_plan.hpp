// What the writers of the two languages share.
#pragma once

#include "lab/program_format.hpp"

namespace chipboard::lab {

struct ProgramPlan {
  struct Function {
    std::string name;
    Expression body;
  };

  std::vector<std::string> names;  // of the numbers, as both languages allow them
  std::vector<Interval> ranges;
  CaseOrder order;
  InputLayout layout = InputLayout::counted;
  // For a list, the Grundy number. Otherwise whether the first player loses, and then whether it is a draw.
  std::vector<Function> functions = {};
  // As string literals.
  std::string winning = {};
  std::string losing = {};
  std::string drawn = {};

  std::vector<std::string> namesOf(std::span<const size_t> indexes) const;
  // The numbers that a case has, in the rules' order.
  std::vector<std::string> parameters() const;
  std::string callOf(const Function& function) const {
    return formatted("{}({})", function.name, joined(parameters(), ", "));
  }
  bool uses(const std::function<bool(const Expression&)>& isSought) const;
  bool uses(Op op) const {
    return uses([op](const Expression& each) { return each.op == op; });
  }
};

std::string writePython(const ProgramPlan& plan);
std::string writeCpp(const ProgramPlan& plan);
// Each line, by so many spaces.
std::string indented(std::string_view lines, size_t spaces);

}  // namespace chipboard::lab
