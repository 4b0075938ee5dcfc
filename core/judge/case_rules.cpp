#include "judge/case_rules.hpp"

#include "text/margins.hpp"
#include "text/unicode.hpp"

namespace chipboard::case_rules {
namespace {

// One name beside plain numbers is more likely a slip: the x of "5 x 4".
bool hasNamedNumbers(const CaseLine& line) {
  const bool hasEqualsSign = line.text.contains('=');
  size_t fields = 0;
  bool hasOtherName = false;
  bool hasNumber = false;
  for (Tokens tokens(line.text); const auto token = tokens.nextUnmarked();) {
    hasNumber = hasNumber || token->isNumber();
    if (!token->isNumber()) {
      const bool isField = fieldNamed(line.format, *token) != noField;
      fields += isField ? 1U : 0U;
      hasOtherName = hasOtherName || (token->isName && !isField);
    }
    if (hasNumber && (hasOtherName || fields > 1 || (fields == 1 && hasEqualsSign))) return true;
  }
  return false;
}

}  // namespace

bool isPlain(std::string_view text) {
  return std::ranges::all_of(text, [](char character) { return isDigit(character) || character == ' '; });
}

size_t fieldNamed(const Format& format, const Token& token) {
  const size_t field = findField(format, token.text);
  if (field != noField || !token.isName) return field;
  const auto linked = std::ranges::find(format.fields, token.text, &Field::linkKey);
  return linked == format.fields.end() ? noField : static_cast<size_t>(linked - format.fields.begin());
}

Result<> dropFence(CaseLine& line) {
  line.text = withoutFence(line.text);
  return {};
}

Result<> dropComment(CaseLine& line) {
  line.text = withoutComment(line.text);
  return {};
}

Result<> dropLabel(CaseLine& line) {
  const auto [label, body] = splitLabel(line.text);
  // In "h: 6, w: 5" the first name is no label.
  Tokens tokens(label);
  const std::optional<Token> name = tokens.next();
  if (name && !tokens.next() && findField(line.format, name->text) != noField) return {};
  line.label = label;
  line.isTitle = !label.empty() && body.empty();
  line.text = body;
  return {};
}

Result<> readSquares(CaseLine& line) {
  if (line.format.readShorthand == nullptr || !hasLetter(line.text)) return {};
  std::string cases;
  std::optional<int64_t> count;
  for (Tokens tokens(line.text); const auto token = tokens.next();) {
    if (const std::optional<Case> numbers = line.format.readShorthand(token->text)) {
      cases += writeCase(line.format, *numbers) + ' ';
    } else if (token->isNumber() && cases.empty() && !count) {
      count = token->value;
    } else if (!token->isMark()) {
      return {};
    }
  }
  if (cases.empty()) return {};
  line.count = count;
  line.rewriteAsCases(std::move(cases));
  return {};
}

// A number without a name belongs to the field after the last one, so that a=2,2 fills two.
Result<> orderNames(CaseLine& line) {
  if (!hasLetter(line.text) || !hasNamedNumbers(line)) return {};
  const Format& format = line.format;
  const size_t needed = format.fields.size();
  std::string cases;
  Case numbers{};
  std::array<bool, Case{}.size()> isGiven{};
  size_t given = 0;
  size_t field = 0;
  for (Tokens tokens(line.text); const auto token = tokens.nextUnmarked();) {
    if (!token->isNumber()) {
      const size_t named = fieldNamed(format, *token);
      if (named == noField && !token->isName) return notANumber(format, token->text, field % needed);
      if (named == noField) {
        return refuse("has the name {}; the names are {}", excerpt(token->text), fieldNames(format));
      }
      field = named;
      continue;
    }
    if (field == needed) return wrongNumberOfFields(format, countNumbers(line.text));
    if (isGiven[field]) return refuse("gives {} twice", format.fields[field].name);
    isGiven[field] = true;
    numbers[field++] = token->value;
    if (++given % needed != 0) continue;
    cases += writeCase(format, numbers) + ' ';
    isGiven = {};
    field = needed;
  }
  if (given % needed != 0) {
    const auto lacking = static_cast<size_t>(std::ranges::find(isGiven, false) - isGiven.begin());
    return refuse("lacks {}; a case is {}", format.fields[lacking].name, fieldNames(format));
  }
  line.rewriteAsCases(std::move(cases));
  return {};
}

Result<> spaceOut(CaseLine& line) {
  if (isPlain(line.text) && !line.text.contains("  ")) return {};
  std::string words;
  words.reserve(line.text.size() + 1);
  for (Tokens tokens(line.text); const auto token = tokens.next();) words.append(token->text) += ' ';
  line.rewrite(std::move(words));
  return {};
}

Result<> dropDecoration(CaseLine& line) {
  std::string_view& text = line.text;
  if (isPlain(text)) return {};
  for (std::string_view rest = text; !text.empty() && firstToken(takeWord(rest)).isMark();) {
    text = trimmed(rest);
  }
  const bool mayHaveAnswer = hasLetter(text) && countNumbers(text) == line.format.fields.size();
  while (!text.empty()) {
    const std::string_view last = text.substr(text.rfind(' ') + 1);
    if (!firstToken(last).isMark() && !(mayHaveAnswer && findAnswerWord(line.format, last))) break;
    text = trimmed(text.substr(0, text.size() - last.size()));
  }
  return {};
}

}  // namespace chipboard::case_rules
