#include <utility>

#include "languages.hpp"
#include "tester/program/c_tokens.hpp"

namespace chipboard::cli {

JavaNames javaNamesIn(std::string_view source) {
  const std::vector<CToken> tokens = tokenizeC(source);
  JavaNames names{.mainClass = "Main"};
  std::string package;
  std::string current;
  bool isPublic = false;
  bool hasPublicMain = false;
  int depth = 0;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string_view token = tokens[i].text;
    const std::string next(tokens[i + 1].text);
    depth += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
    if (depth == 1 && token == "void" && next == "main" && !hasPublicMain) {
      names.mainClass = package + current;
      hasPublicMain = current == names.publicClass;
    }
    if (depth > 0 || textAt(tokens, i - 1) == ".") continue;
    // Each part of the package's name follows the keyword or a dot.
    for (size_t at = i; token == "package" && isListed(textAt(tokens, at), "package ."); at += 2) {
      package.append(textAt(tokens, at + 1)).append(".");
    }
    if (token == "public") isPublic = true;
    if (isListed(token, "class interface enum record")) {
      current = next;
      if (std::exchange(isPublic, false)) names.publicClass = current;
    }
  }
  return names;
}

}  // namespace chipboard::cli
