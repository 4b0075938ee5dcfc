#include "lab/language/spelling.hpp"

namespace chipboard::lab {
namespace {

class Writer {
 public:
  explicit Writer(std::span<const std::string> names) : names_(names) {}

  // In brackets, if it binds more loosely than the place allows.
  std::string write(const Expression& expression, Precedence least) const {
    const auto [text, level] = bare(expression);
    return level < least ? '(' + text + ')' : text;
  }

 private:
  struct Written {
    std::string text;
    Precedence level = Precedence::atom;
  };

  Written bare(const Expression& expression) const {
    using enum Precedence;
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.op) {
      case Op::number: return {std::to_string(expression.value), expression.value < 0 ? sign : atom};
      case Op::name: return {names_[static_cast<size_t>(expression.value)]};
      case Op::negate: return {'-' + write(operands[0], sign), sign};
      case Op::isIn: return membership(expression, " in (");
      case Op::logicalNot:
        if (operands[0].op == Op::isIn) return membership(operands[0], " not in (");
        return {"not " + write(operands[0], logicalNot), logicalNot};
      case Op::choose:
        return {write(operands[1], logicalOr) + " if " + write(operands[0], logicalOr) + " else " +
                    write(operands[2], choice),
                choice};
      default: break;
    }
    if (const Spelling* infix = findSpelling(infixOperators, expression.op)) {
      return between(expression, *infix);
    }
    return {std::string(findSpelling(functions, expression.op)->text) + '(' + arguments(expression) + ')'};
  }

  // Comparisons would chain, and a power groups to the right. Few know that ^ binds more loosely than +.
  Written between(const Expression& expression, const Spelling& infix) const {
    const bool groupsLeft = infix.level != Precedence::comparison && infix.level != Precedence::power;
    const bool isOfDigits = infix.level >= Precedence::bitOr && infix.level <= Precedence::shift;
    const Precedence least = isOfDigits ? Precedence::sign : tighterThan(infix.level);
    const bool continuesLeft = groupsLeft && (!isOfDigits || expression.operands[0].op == expression.op);
    return {write(expression.operands[0], continuesLeft ? infix.level : least) + ' ' +
                std::string(infix.text) + ' ' + write(expression.operands[1], least),
            infix.level};
  }

  Written membership(const Expression& expression, const char* words) const {
    std::string text = write(expression.operands[0], Precedence::bitOr) + words;
    for (size_t i = 1; i < expression.operands.size(); ++i) {
      text += (i > 1 ? ", " : "") + write(expression.operands[i], Precedence::choice);
    }
    return {text + (expression.operands.size() == 2 ? ",)" : ")"), Precedence::comparison};
  }

  // min(min(a, b), c) is written as min(a, b, c).
  std::string arguments(const Expression& call) const {
    const Expression& first = call.operands[0];
    if (call.operands.size() == 1) return write(first, Precedence::choice);
    return (first.op == call.op ? arguments(first) : write(first, Precedence::choice)) + ", " +
           write(call.operands[1], Precedence::choice);
  }

  std::span<const std::string> names_;
};

}  // namespace

std::string writeExpression(const Expression& expression, std::span<const std::string> names) {
  return Writer(names).write(expression, Precedence::choice);
}

}  // namespace chipboard::lab
