#include <algorithm>
#include <utility>

#include "languages.hpp"
#include "text/unicode.hpp"

namespace chipboard::cli {
namespace {

bool isInName(char character) {
  return isAsciiLetter(character) || isDigit(character) || std::string_view("_$.").contains(character) ||
         static_cast<unsigned char>(character) >= 0x80;
}

// The length of the comment or the literal at the start of the text, or 0.
size_t lengthToSkip(std::string_view text) {
  using Ends = std::pair<std::string_view, std::string_view>;
  for (const auto& [opening, closing] :
       {Ends{"//", "\n"}, {"/*", "*/"}, {R"(""")", R"(""")"}, {"\"", "\""}, {"'", "'"}}) {
    if (!text.starts_with(opening)) continue;
    size_t end = opening.size();
    while (end < text.size() && !text.substr(end).starts_with(closing)) {
      end += text[end] == '\\' && opening == closing ? 2U : 1U;
    }
    return std::min(end + closing.size(), text.size());
  }
  return 0;
}

// The names and the braces.
std::vector<std::string_view> tokensOf(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    const auto name = static_cast<size_t>(std::ranges::find_if_not(text, isInName) - text.begin());
    const size_t length = std::max({name, lengthToSkip(text), size_t{1}});
    if (name > 0 || text[0] == '{' || text[0] == '}') tokens.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return tokens;
}

}  // namespace

JavaNames javaNamesIn(std::string_view source) {
  const std::vector<std::string_view> tokens = tokensOf(source);
  JavaNames names{.mainClass = "Main"};
  std::string package;
  std::string current;
  bool isPublic = false;
  bool hasPublicMain = false;
  int depth = 0;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const std::string next(tokens[i + 1]);
    depth += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
    if (depth == 1 && token == "void" && next == "main" && !hasPublicMain) {
      names.mainClass = package + current;
      hasPublicMain = current == names.publicClass;
    }
    if (depth > 0) continue;
    if (token == "package") package = next + '.';
    if (token == "public") isPublic = true;
    if (token == "class" || token == "interface" || token == "enum" || token == "record") {
      current = next;
      if (std::exchange(isPublic, false)) names.publicClass = current;
    }
  }
  return names;
}

}  // namespace chipboard::cli
