// Reads the expressions of one line. The first mistake is kept, and the rest of the line is then skipped, so
// a caller need only look for one at the end.
#pragma once

#include "lab/language/lexer.hpp"
#include "lab/language/spelling.hpp"

namespace chipboard::lab {

class Parser {
 public:
  explicit Parser(std::span<const Lexeme> lexemes) : lexemes_(lexemes) {}

  // Those that an expression may use.
  std::vector<std::string> names;

  Expression expression(Precedence least = Precedence::choice);
  // Expressions with commas between them, in round or square brackets.
  std::vector<Expression> list();
  // A word that is not yet a name, and means nothing else.
  std::string newName();

  const Lexeme& next(size_t ahead = 0) const { return lexemes_[std::min(at_ + ahead, lexemes_.size() - 1)]; }
  bool isAtEnd() const { return next().kind == Lexeme::Kind::end; }
  bool take(std::string_view text);
  // `wanted` completes "expected".
  void expect(std::string_view text, std::string_view wanted);
  void expectEnd(std::string_view wanted);
  // How far ahead the first of these words is, outside any brackets that have yet to open. Without one, it
  // is the bracket that closes the present ones, or else the line's end.
  size_t distanceTo(std::initializer_list<std::string_view> words, size_t from = 0) const;

  size_t place() const { return at_; }
  void goTo(size_t place) { at_ = error_ ? at_ : place; }

  void fail(std::string message) { fail(next(), std::move(message)); }
  void fail(const Lexeme& where, std::string message);
  void failToFind(std::string_view wanted);
  const std::optional<TextError>& error() const { return error_; }

 private:
  Expression operand(Precedence least);
  Expression atom();
  Expression number();
  Expression call(const Spelling& function);
  Expression comparisons(Expression left);
  void failOnUnknownWord();
  Expression node(Op op, std::vector<Expression> operands);
  Expression node(Op op, Expression operand);
  Expression node(Op op, Expression left, Expression right);

  std::span<const Lexeme> lexemes_;
  size_t at_ = 0;
  size_t nesting_ = 0;
  std::optional<TextError> error_;
};

// "a, b and c"
std::string listed(std::span<const std::string> words);

}  // namespace chipboard::lab
