#include "text/line_parts.hpp"

#include "text/format.hpp"
#include "text/number.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace chipboard {

std::string_view withoutComment(std::string_view line) {
  const std::string_view text = trimmed(line);
  // What follows an opening fence is a language, unless the fence closes on the same line.
  if (text.starts_with("```") && !text.ends_with('`')) return {};
  // Without the space it may be a case's number (#3), or a spreadsheet's #REF!.
  const size_t hashes = runLength(text, "#");
  if (text.starts_with("//") || (hashes > 0 && text.substr(hashes).starts_with(' '))) return {};
  return line.substr(0, std::min(line.find(" # "), line.find(" //")));
}

std::optional<Heading> headingOf(std::string_view line) {
  std::optional<Heading> heading;
  size_t numbers = 0;
  for (Tokens tokens(line); const auto token = tokens.next();) {
    if (isOneOf(token->text,
                "output outputs outputcopy answer answers result results note notes explanation")) {
      heading = Heading::answers;
    } else if (isOneOf(token->text, "input inputs inputcopy example examples sample test tests case cases")) {
      if (heading != Heading::answers) heading = Heading::cases;
    } else if (isOneOf(token->text, "copy expected end eof")) {
      heading = heading.value_or(Heading::other);
    } else if (!heading || ++numbers > 1 || !readNumber(token->text.substr(runLength(token->text, "#")))) {
      return std::nullopt;
    }
  }
  return heading;
}

std::optional<LabelledText> splitListItem(std::string_view line) {
  const size_t digits = runLength(line, decimalDigits);
  const std::string_view after = line.substr(digits, 2);
  if (digits == 0 || !(after.starts_with(')') || after == ". " || after == ".\t")) return std::nullopt;
  return LabelledText{line.substr(0, digits), trimmed(line.substr(digits + 1))};
}

bool endsInEllipsis(std::string_view line) {
  return line.ends_with("...") || line.ends_with("...]") || line.ends_with("...)");
}

std::string_view beforeEllipsis(std::string_view line) {
  return line.substr(0, line.substr(0, line.rfind("...")).find_last_of(" \t\n,;|([{)]}") + 1);
}

}  // namespace chipboard
