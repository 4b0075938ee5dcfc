#include "tester/program/missing_returns.hpp"

#include <map>

#include "text/format.hpp"

namespace chipboard {
namespace {

// Whether what stands around the call at `name` plainly takes its value.
bool isValueUsed(std::span<const CToken> tokens, size_t name) {
  constexpr std::string_view operators = "=+-*/%<>![";
  const std::string_view before = textAt(tokens, name - 1);
  const std::string_view after = textAt(tokens, closingBracket(tokens, name + 1) + 1);
  const auto isOperator = [&](std::string_view text) { return text.size() == 1 && operators.contains(text); };
  const bool isArgument = (before == "(" || before == ",") && (after == ")" || after == ",");
  return isOperator(before) || isOperator(after) || isArgument || before == "return" || after == "?" ||
         after == "&" || after == "|";
}

}  // namespace

void checkReturns(std::span<const CToken> tokens, SourceEdits& edits) {
  struct Function {
    std::string_view closingBrace;
    bool hasIgnoredValue = false;
  };
  std::map<std::string_view, Function> functions;
  size_t bodyEnd = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != CToken::Kind::word || textAt(tokens, i + 1) != "(") continue;
    Function& function = functions[tokens[i].text];
    if (i < bodyEnd || tokens[i].isInDirective) {
      function.hasIgnoredValue = function.hasIgnoredValue || !isValueUsed(tokens, i);
      continue;
    }
    const size_t body = closingBracket(tokens, i + 1) + 1;
    if (textAt(tokens, body) != "{") continue;
    bodyEnd = closingBracket(tokens, body);
    if (textAt(tokens, i - 1) != "void" && tokens[i].text != "main") {
      function.closingBrace = textAt(tokens, bodyEnd);
    }
  }

  for (const auto& [name, function] : functions) {
    if (function.closingBrace.empty() || function.hasIgnoredValue) continue;
    edits.replace(function.closingBrace, ";chipboard_missing_return(__LINE__);}");
  }
}

}  // namespace chipboard
