#include "lab/written/link.hpp"

#include "text/number.hpp"

namespace chipboard::lab {

void writtenRulesKeys(LinkKeys& keys, WrittenRules& rules) {
  // In the order of the key's words, of which the first is the default.
  constexpr std::array endings{Stuck::loses, Stuck::draw, Stuck::wins};
  const std::string text = keys.text("rules", rules ? rules->text : "");
  auto ending = static_cast<size_t>(rules ? std::ranges::find(endings, rules->stuck) - endings.begin() : 0);
  Draws draws = rules ? rules->draws : Draws::draw;
  keys.word("stuck", ending, "loses draw wins");
  keys.word("draws", draws, "draw alice bob");
  if (!keys.isReading()) return;

  rules = nullptr;
  std::expected<written::Rules, TextError> parsed = written::parse(text);
  if (!parsed) return keys.fail(formatted("the rules have a mistake. {}", parsed.error().message));
  parsed->stuck = endings[ending];
  parsed->draws = draws;
  rules = std::make_shared<const written::Rules>(std::move(*parsed));
}

void spotsKey(LinkKeys& keys, std::string_view key, std::vector<Spot>& spots,
              std::span<const std::string> names) {
  std::vector<std::string> words;
  for (const Spot& spot : spots) {
    std::ranges::transform(std::span(spot).first(names.size()), std::back_inserter(words), decimal);
  }
  const std::string text = keys.text(key, joined(words, ","));
  if (!keys.has(key)) return;
  spots.clear();
  const std::vector<std::string_view> given = splitAt(text, ',');
  for (size_t i = 0; i < given.size(); ++i) {
    const int64_t number = readNumber(trimmed(given[i])).value_or(hugeNumber);
    if (std::abs(number) >= hugeNumber || given.size() % names.size() != 0) {
      return keys.fail(
          key,
          formatted("it must be whole numbers below 10^18 for {}, and the same again for each further piece",
                    joined(names, ",")));
    }
    if (i % names.size() == 0) spots.emplace_back();
    spots.back()[i % names.size()] = number;
  }
}

}  // namespace chipboard::lab
