// A position as a program reads it, and as the position field has it.
#include "lab/state.hpp"
#include "text/number.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace chipboard::lab {
namespace {

std::string lineOf(std::span<const int64_t> numbers) { return joined(mapped(numbers, decimal), " "); }

Parts toldParts(const State& state, const Numbering& numbering) {
  return mapped<Spot>(state.parts(), [&](const Spot& part) { return numbering.told(part); });
}

Result<int64_t> readTyped(std::string_view word, std::string_view name, Interval allowed) {
  const std::optional<int64_t> value = readNumber(word);
  if (value && allowed.contains(*value)) return *value;
  return refuse("{} is {}; it must be a whole number from {} to {}", name, excerpt(word), allowed.first,
                allowed.last);
}

// So many words as the order has, or for a list its head and whole pieces.
Result<Parts> readInOrder(std::span<const std::string_view> words, const CaseOrder& order,
                          const Numbering& numbering, std::span<const Interval> allowed) {
  const size_t parts = order.hasList() ? (words.size() - order.head.size()) / order.repeated.size() : 1;
  if (parts > order.mostParts()) {
    return refuse("The position has {} pieces; the most is {}", parts, order.mostParts());
  }
  Case numbers{};
  for (size_t at = 0; at < words.size(); ++at) {
    const size_t index = order.indexAt(at);
    if (index == CaseOrder::count && readNumber(words[at]) != parts) {
      return refuse("The count is {}, but {} after it", excerpt(words[at]),
                    counted(static_cast<int64_t>(parts), "piece comes", "pieces come"));
    }
    const Result<int64_t> value = index == CaseOrder::count
                                      ? static_cast<int64_t>(parts)
                                      : readTyped(words[at], numbering.names[index], allowed[index]);
    if (!value) return std::unexpected(value.error());
    numbers[at] = *value;
  }
  return order.partsOf(numbers);
}

}  // namespace

std::string State::describeSpot(const Spot& spot) const {
  const Numbering all = numbering();
  const auto named = [&](size_t i) { return formatted("{} = {}", all.names[i], all.told(spot)[i]); };
  return all.varying().empty() ? all.describe(all.told(spot)) : joined(mapped(all.varying(), named), ", ");
}

Case State::toCase() const {
  const Numbering names = numbering();
  return settings().format.orderFor(names).caseOf(toldParts(*this, names));
}

AnyState State::withCase(const Case& numbers) const {
  const Numbering names = numbering();
  return withRoomFor(mapped<Spot>(settings().format.orderFor(names).partsOf(numbers),
                                  [&](const Spot& part) { return names.own(part); }));
}

// It is the program's case, unless that cannot hold the pieces. They then follow each other.
PositionLine State::positionLine() const {
  const Numbering names = numbering();
  const CaseOrder order = settings().format.orderFor(names);
  const Parts told = toldParts(*this, names);
  const Case numbers = order.caseOf(told);
  const Parts held = order.partsOf(numbers);
  const std::string caseLine = lineOf(std::span(numbers).first(order.lengthOf(held.size())));
  if (held == told) return {order.write(names), caseLine};
  const auto lineOfPart = [&](const Spot& part) { return lineOf(std::span(part).first(names.names.size())); };
  return {joined(names.names, " ") + ", for each", joined(mapped(told, lineOfPart), ", "), caseLine};
}

std::optional<Result<AnyState>> State::afterTyping(std::string_view text) const {
  std::string plain = normalized(text);
  const bool hasCommas = plain.contains(',');
  std::ranges::replace_if(plain, [](char each) { return std::string_view(",()[]\t").contains(each); }, ' ');
  std::vector<std::string_view> words = splitAt(plain, ' ');
  std::erase(words, "");
  const Numbering names = numbering();
  const size_t each = names.names.size();
  CaseOrder order = settings().format.orderFor(names);
  const bool isCase = order.hasList() ? !hasCommas && words.size() >= order.lengthOf(1) &&
                                            (words.size() - order.head.size()) % order.repeated.size() == 0
                                      : words.size() == order.head.size();
  const bool mayBeSum = request().written() != nullptr || each == 2;
  if (!isCase && (words.empty() || words.size() % each != 0 || (words.size() > each && !mayBeSum))) {
    return refuse("The position is {}; it must be the {} {}, or a link", excerpt(text),
                  order.lengthOf(1) == 1
                      ? "number"
                      : formatted("{}numbers", order.hasList() ? "" : formatted("{} ", order.head.size())),
                  order.write(names));
  }
  if (!isCase) order = ProgramFormat().orderFor(names);
  Parts parts;
  for (size_t first = 0; first < words.size(); first += isCase ? words.size() : each) {
    const Result<Parts> read = readInOrder(std::span(words).subspan(first, isCase ? words.size() : each),
                                           order, names, typableRanges());
    if (!read) return std::unexpected(read.error());
    for (const Spot& part : *read) parts.push_back(names.own(part));
  }
  return withRoomFor(std::move(parts));
}

}  // namespace chipboard::lab
