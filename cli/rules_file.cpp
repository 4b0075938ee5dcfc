#include "rules_file.hpp"

#include "files.hpp"
#include "game/link_keys.hpp"
#include "lab/written.hpp"
#include "tester/report/printable.hpp"

namespace chipboard::cli {
namespace {

constexpr std::string_view option = "--rules";

// With \n for its line ends, and without the last.
Result<std::string> readRules(const std::string& path) {
  constexpr size_t pastAnyRules = 16 * lab::longestText;
  const Result<std::string> bytes = readStart(path, pastAnyRules);
  if (!bytes) return bytes;
  const std::string text = decodeText(*bytes);
  std::string rules;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text.compare(at, 2, "\r\n") != 0) rules += text[at] == '\r' ? '\n' : text[at];
  }
  rules.erase(rules.find_last_not_of(" \t\n") + 1);
  const auto parsed = lab::written::parse(rules);
  if (!parsed) return refuse("{}: {}", printableText(path), parsed.error().message);
  return rules;
}

}  // namespace

Result<> moveRulesIntoLink(std::vector<std::string>& words) {
  const auto isOption = [](const std::string& word) {
    return word == option || word.starts_with(formatted("{}=", option));
  };
  auto found = std::ranges::find_if(words, isOption);
  if (found == words.end() || words.size() < 2 || found == words.begin()) return {};
  const bool isJoined = *found != option;
  if (!isJoined && found + 1 == words.end()) return refuse("--rules needs a file");
  const Result<std::string> rules = readRules(isJoined ? found->substr(option.size() + 1) : found[1]);
  if (!rules) return std::unexpected(rules.error());
  words.erase(found, found + (isJoined ? 1 : 2));
  if (std::ranges::any_of(words, isOption)) return refuse("--rules is given twice");

  auto link = words.begin() + 1;
  while (link != words.end() &&
         (!isOneOf(splitLink(*link).game, "lab") || link[-1].starts_with("-o") || link[-1] == "--base-url")) {
    ++link;
  }
  if (link == words.end()) link = words.insert(words.begin() + 1, "#lab");
  const std::string keys = splitLink(*link).query;
  if (Query(keys).find("rules")) {
    return refuse("the link has rules of its own, so --rules cannot be used with it");
  }
  *link = formatted("#lab?rules={}{}{}", percentEncoded(*rules), keys.empty() ? "" : "&", keys);
  return {};
}

}  // namespace chipboard::cli
