#include "lab/request.hpp"

#include "lab/link.hpp"
#include "lab/written/link.hpp"

namespace chipboard::lab {

void requestKeys(LinkKeys& keys, SolveRequest& request) {
  if (keys.has("rules")) request.rules = WrittenRules();
  if (Rules* painted = std::get_if<Rules>(&request.rules)) {
    rulesAloneKeys(keys, *painted);
  } else {
    auto& rules = std::get<WrittenRules>(request.rules);
    writtenRulesKeys(keys, rules);
    if (rules) spotsKey(keys, "at", request.further, rules->names);
  }
  keys.word("sum", request.isSum, "no yes");
  keys.word("first", request.first, "alice bob");
  keys.number("origin", request.origin, {0, 1}, 1);
  if (keys.error()) request.rules = Rules{.board = {0, 0}};
}

bool Numbering::isWithinRanges(const Spot& numbers) const {
  for (size_t i = 0; i < ranges.size(); ++i) {
    if (!ranges[i].contains(numbers[i])) return false;
  }
  return true;
}

int64_t Numbering::volume() const {
  int64_t product = 1;
  for (const Interval range : ranges) product *= range.size();
  return product;
}

std::vector<size_t> Numbering::varying() const {
  std::vector<size_t> indexes;
  for (size_t i = 0; i < ranges.size(); ++i) {
    if (ranges[i].size() > 1) indexes.push_back(i);
  }
  return indexes;
}

std::string Numbering::describe(const Spot& numbers) const {
  std::vector<std::string> parts = names;
  for (size_t i = 0; i < parts.size(); ++i) parts[i] += formatted(" = {}", numbers[i]);
  return joined(parts, ", ");
}

Numbering SolveRequest::numbering() const {
  if (const written::Rules* text = written()) return {text->names, text->ranges};
  const Interval rows{origin, origin + painted()->board.rows - 1};
  const Interval columns{origin, origin + painted()->board.columns - 1};
  if (!painted()->hasTwoChips) return {{"x", "y"}, {rows, columns}, origin - 1};
  return {{"xa", "ya", "xb", "yb"}, {rows, columns, rows, columns}, origin - 1};
}

std::optional<SolveRequest> SolveRequest::withRanges(std::span<const Interval> ranges) const {
  SolveRequest resized{rules, {}, isSum, first, origin};
  if (Rules* board = std::get_if<Rules>(&resized.rules)) {
    board->board = {ranges[0].last - origin + 1, ranges[1].last - origin + 1};
    return isValid(*board) ? std::optional(resized) : std::nullopt;
  }
  written::Rules longer = *written();
  int64_t volume = 1;
  for (size_t i = 0; i < ranges.size(); ++i) {
    longer.ranges[i].last = ranges[i].last;
    volume *= std::min(longer.ranges[i].size(), written::mostStarts + 1);
    if (volume > written::mostStarts) return std::nullopt;
  }
  resized.rules = std::make_shared<const written::Rules>(std::move(longer));
  return resized;
}

bool areSame(const written::Rules& a, const written::Rules& b) {
  return &a == &b || (a.text == b.text && a.stuck == b.stuck && a.draws == b.draws && a.ranges == b.ranges);
}

Error errorOf(const TextError& error) { return {error.message, error.offset, error.length}; }

std::string writeRequest(SolveRequest request) { return writeAsKeys(request, requestKeys); }

SolveRequest readRequest(std::string_view keys) { return readFromKeys(keys, requestKeys); }

}  // namespace chipboard::lab
