#include "build_policy.hpp"

#include "harness_files.hpp"
#include "tester/program/c_tokens.hpp"
#include "tester/report/json.hpp"

namespace chipboard::cli {

BuildRules buildRulesFor(Language language, std::string_view source) {
  const std::vector<CToken> tokens = tokenizeC(source);
  const auto isInSource = [&](const Json& word) { return hasWord(tokens, word.get<std::string>()); };
  const std::string languageId = language == Language::c ? "c" : "cpp";
  const Json policy = Json::parse(harness::buildPolicy);
  BuildRules rules;
  for (const Json& rule : policy.at("rules")) {
    if (rule.value("language", languageId) != languageId) continue;
    if (rule.contains("words") && std::ranges::none_of(rule.at("words"), isInSource)) continue;
    rules.push_back({rule.value("id", ""), rule.value("terminal", ""), rule.value("terminalLink", ""),
                     rule.value("optional", false)});
  }
  return rules;
}

}  // namespace chipboard::cli
