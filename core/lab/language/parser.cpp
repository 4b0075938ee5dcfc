#include "lab/language/parser.hpp"

#include "lab/language/arithmetic.hpp"

namespace chipboard::lab {
namespace {

using Kind = Lexeme::Kind;

// Reading and evaluating recurse, and the page's stack is small.
constexpr size_t deepestNesting = 60;
constexpr size_t deepestTree = 150;
// A chain of comparisons holds its middle operands twice, so chains within chains would double it each time.
constexpr size_t largestTree = 2 * longestText;

constexpr auto keywords = std::to_array<std::string_view>(
    {"for", "in", "if", "else", "and", "or", "not", "divisors", "True", "False"});

struct Shape {
  size_t size = 1;
  size_t depth = 1;
};

Shape shapeOf(const Expression& expression) {
  Shape shape;
  for (const Expression& operand : expression.operands) {
    const Shape inner = shapeOf(operand);
    shape = {shape.size + inner.size, std::max(shape.depth, inner.depth + 1)};
  }
  return shape;
}

bool isReserved(std::string_view word) {
  return std::ranges::count(keywords, word) > 0 || findSpelling(functions, word) != nullptr;
}

// Anything but plain ASCII is only pointed at, so a message can be printed anywhere.
std::string quoted(const Lexeme& lexeme) {
  constexpr size_t longest = 24;
  if (lexeme.kind == Kind::end) return "the end of the line";
  if (lexeme.text.front() < ' ' || lexeme.text.front() > '~') return "a character that has no meaning here";
  return '"' + std::string(lexeme.text.substr(0, longest)) + (lexeme.text.size() > longest ? "...\"" : "\"");
}

}  // namespace

std::string listed(std::span<const std::string> words) {
  std::string text;
  for (size_t i = 0; i < words.size(); ++i) {
    text += (i == 0 ? "" : i + 1 < words.size() ? ", " : " and ") + words[i];
  }
  return text;
}

void Parser::fail(const Lexeme& where, std::string message) {
  if (!error_) error_ = TextError{std::move(message), where.offset, where.length};
  at_ = lexemes_.size() - 1;
}

void Parser::failToFind(std::string_view wanted) {
  if (next().text == "=") return fail("write == to compare two numbers");
  if (next().text == "else") return fail("in a move, \"a if c else b\" needs brackets around it");
  fail("expected " + std::string(wanted) + ", but found " + quoted(next()));
}

bool Parser::take(std::string_view text) {
  if (isAtEnd() || next().text != text) return false;
  ++at_;
  return true;
}

void Parser::expect(std::string_view text, std::string_view wanted) {
  if (!take(text)) failToFind(wanted);
}

void Parser::expectEnd(std::string_view wanted) {
  if (!isAtEnd()) failToFind(wanted);
}

size_t Parser::distanceTo(std::initializer_list<std::string_view> words, size_t from) const {
  for (int depth = 0; next(from).kind != Kind::end; ++from) {
    const std::string_view text = next(from).text;
    if (depth == 0 && std::ranges::count(words, text) > 0) break;
    if (text == "(" || text == "[") ++depth;
    if ((text == ")" || text == "]") && --depth < 0) break;
  }
  return from;
}

Expression Parser::node(Op op, std::vector<Expression> operands) {
  Expression made{op, 0, std::move(operands)};
  const auto [size, depth] = shapeOf(made);
  if (size <= largestTree && depth <= deepestTree) return made;
  fail("the expression is too long; split it over several moves");
  return {};
}

Expression Parser::node(Op op, Expression operand) {
  std::vector<Expression> operands;
  operands.push_back(std::move(operand));
  return node(op, std::move(operands));
}

Expression Parser::node(Op op, Expression left, Expression right) {
  std::vector<Expression> operands;
  operands.push_back(std::move(left));
  operands.push_back(std::move(right));
  return node(op, std::move(operands));
}

Expression Parser::expression(Precedence least) {
  if (++nesting_ > deepestNesting) fail("the expression is nested too deeply");
  Expression left = error_ ? Expression() : operand(least);
  while (!isAtEnd()) {
    const bool isNotIn = next().text == "not" && next(1).text == "in";
    const Spelling* infix = findSpelling(infixOperators, isNotIn ? "in" : next().text);
    if (infix == nullptr || infix->level < least) break;
    if (infix->level == Precedence::comparison) {
      left = comparisons(std::move(left));
      continue;
    }
    ++at_;
    Expression right = expression(infix->op == Op::power ? Precedence::sign : tighterThan(infix->level));
    left = node(infix->op, std::move(left), std::move(right));
  }
  if (least == Precedence::choice && take("if")) {
    Expression condition = expression(Precedence::logicalOr);
    expect("else", "\"else\"");
    left = node(Op::choose, {std::move(condition), std::move(left), expression()});
  }
  --nesting_;
  return left;
}

// a < b < c means a < b and b < c.
Expression Parser::comparisons(Expression left) {
  std::optional<Expression> chain;
  for (bool goesOn = true; goesOn;) {
    const bool isNotIn = next().text == "not" && next(1).text == "in";
    const Spelling* infix = findSpelling(infixOperators, isNotIn ? "in" : next().text);
    if (infix == nullptr || infix->level != Precedence::comparison) break;
    at_ += isNotIn ? 2 : 1;
    goesOn = infix->op != Op::isIn;
    std::vector<Expression> operands = goesOn ? std::vector{expression(Precedence::bitOr)} : list();
    operands.insert(operands.begin(), left);
    left = operands.back();
    Expression link = node(infix->op, std::move(operands));
    if (isNotIn) link = node(Op::logicalNot, std::move(link));
    chain = chain ? node(Op::logicalAnd, std::move(*chain), std::move(link)) : std::move(link);
  }
  return std::move(chain).value_or(Expression());
}

Expression Parser::operand(Precedence least) {
  if (next().text == "not" && least > Precedence::logicalNot) fail("\"not\" needs brackets around it here");
  if (take("not")) return node(Op::logicalNot, expression(Precedence::logicalNot));
  if (take("-")) return node(Op::negate, expression(Precedence::sign));
  if (take("+")) return expression(Precedence::sign);
  if (take("~")) return node(Op::subtract, Expression{Op::number, -1}, expression(Precedence::sign));
  return atom();
}

Expression Parser::atom() {
  if (next().kind == Kind::number) return number();
  if (take("True")) return {Op::number, 1};
  if (take("False")) return {Op::number, 0};
  if (take("(")) {
    Expression inner = expression();
    expect(")", "\")\"");
    return inner;
  }
  if (const Spelling* function = findSpelling(functions, next().text)) return call(*function);
  const auto name = std::ranges::find(names, next().text);
  if (name != names.end() && take(*name)) return {Op::name, name - names.begin()};
  if (next().kind == Kind::word && !isReserved(next().text)) {
    failOnUnknownWord();
  } else {
    failToFind("a number or a name");
  }
  return {};
}

void Parser::failOnUnknownWord() {
  const std::string word = quoted(next());
  if (next().text == "range") return fail("write a range as 1..n, with both of its ends");
  if (next(1).text == "(") {
    std::vector<std::string> all;
    all.reserve(functions.size());
    for (const Spelling& function : functions) all.emplace_back(function.text);
    return fail("there is no function " + word + ". The functions are " + listed(all));
  }
  if (names.empty()) {
    return fail("a range's ends must be plain numbers, but one has " + word + "; use \"if\" for that");
  }
  fail("there is no " + word + (names.size() == 1 ? ". The only name is " : ". The names are ") +
       listed(names));
}

Expression Parser::number() {
  int64_t value = 0;
  for (const char digit : next().text) {
    if (digit == '_') continue;
    if (digit < '0' || digit > '9') {
      fail(quoted(next()) + " is no number; write a product as 2 * t, and a power as 10 ** 5");
      return {};
    }
    value = apply(Op::add, apply(Op::multiply, value, 10), digit - '0');
  }
  if (isFault(value)) fail(quoted(next()) + " is too large for 64 bits");
  take(next().text);
  return {Op::number, value};
}

Expression Parser::call(const Spelling& function) {
  const Lexeme name = next();
  take(name.text);
  std::vector<Expression> arguments = list();
  if (takesOneOperand(function.op) ? arguments.size() != 1 : arguments.size() < 2) {
    fail(name, std::string(name.text) +
                   (takesOneOperand(function.op) ? " takes one number" : " takes two or more numbers"));
    return {};
  }
  if (takesOneOperand(function.op)) return node(function.op, std::move(arguments));
  Expression folded = std::move(arguments.front());
  for (size_t i = 1; i < arguments.size(); ++i) {
    folded = node(function.op, std::move(folded), std::move(arguments[i]));
  }
  return folded;
}

std::vector<Expression> Parser::list() {
  const std::string_view closer = next().text == "[" ? "]" : ")";
  if (!take("[")) expect("(", "\"(\"");
  std::vector<Expression> items{expression()};
  while (take(",") && next().text != closer) items.push_back(expression());
  expect(closer, closer == "]" ? "\",\" or \"]\"" : "\",\" or \")\"");
  return items;
}

std::string Parser::newName() {
  const Lexeme word = next();
  if (word.kind != Kind::word) {
    failToFind("a name, such as n");
  } else if (isReserved(word.text)) {
    fail(quoted(word) + " has a meaning of its own; choose another name");
  } else if (std::ranges::count(names, word.text) > 0) {
    fail(quoted(word) + " is a name already; choose another");
  } else if (names.size() == mostNames) {
    fail("a line has at most " + std::to_string(mostNames) + " names");
  }
  take(word.text);
  return std::string(word.text);
}

std::expected<Expression, TextError> parseExpression(std::string_view text,
                                                     std::span<const std::string> names) {
  if (std::optional<TextError> excess = findExcess(text)) return std::unexpected(*excess);
  std::vector<Lexeme> lexemes{Lexeme()};
  for (const LexedLine& line : lex(text)) {
    lexemes.pop_back();
    lexemes.insert(lexemes.end(), line.lexemes.begin(), line.lexemes.end());
  }
  Parser parser(lexemes);
  parser.names.assign(names.begin(), names.end());
  Expression expression = parser.expression();
  parser.expectEnd("an operator");
  if (const std::optional<TextError>& error = parser.error()) return std::unexpected(*error);
  return expression;
}

}  // namespace chipboard::lab
