#include "game/link_keys.hpp"

#include "text/number.hpp"

namespace chipboard {
namespace {

// Whether so many slips turn one word into the other. A slip adds, drops or changes a letter, or swaps two.
bool isWithinSlips(std::string_view a, std::string_view b, size_t slips) {
  const auto [restOfA, restOfB] = std::ranges::mismatch(a, b);
  a = {restOfA, a.end()};
  b = {restOfB, b.end()};
  if (a.empty() || b.empty() || slips == 0) return std::max(a.size(), b.size()) <= slips;
  const auto isWithinAfter = [&](size_t inA, size_t inB) {
    return isWithinSlips(a.substr(inA), b.substr(inB), slips - 1);
  };
  const bool isSwap = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return isWithinAfter(1, 0) || isWithinAfter(0, 1) || isWithinAfter(1, 1) || (isSwap && isWithinAfter(2, 2));
}

// One slip turns any letter into any other, so a key of one letter has no misspellings.
bool resembles(std::string_view given, std::string_view key) {
  if (key.size() == 1) return false;
  return given.starts_with(key) || isWithinSlips(given, key, key.size() > 5 ? 2 : 1);
}

}  // namespace

Fragment splitLink(std::string_view link) {
  std::string fragment(trimmed(link.substr(link.find('#') + 1)));
  // Some messengers encode the whole fragment.
  if (!fragment.contains('=')) fragment = percentDecoded(fragment);
  const size_t end = fragment.find_first_of("?&");
  return Fragment{fragment.substr(0, end), end == absent ? "" : fragment.substr(end + 1)};
}

std::string LinkKeys::text(std::string_view key, std::string_view value) {
  if (!query_) {
    if (!value.empty()) {
      written_ += formatted("{}{}={}", written_.empty() ? "?" : "&", key, percentEncoded(value));
    }
    return std::string(value);
  }
  asked_.emplace_back(key);
  const std::optional<std::string_view> given = query_->find(key);
  if (std::ranges::count(query_->entries(), key, &Query::Entry::first) > 1) {
    fail(formatted("the key {} is given twice", key));
  }
  if (given == "") fail(formatted("the key {} has no value", key));
  return std::string(given.value_or(""));
}

void LinkKeys::refuseMisspellingsOf(std::string_view keysOfRules) {
  if (!query_) return;
  for (const auto& [given, value] : query_->entries()) {
    if (isOneOf(given, keysOfRules)) continue;
    for (const std::string_view key : splitAt(keysOfRules, ' ')) {
      if (resembles(given, key)) fail(formatted("there is no key {}; did you mean {}?", excerpt(given), key));
    }
  }
}

void LinkKeys::fail(std::string_view key, std::string_view cause) {
  fail(formatted("{}={}: {}", key, excerpt(text(key)), cause));
}

void LinkKeys::fail(std::string_view cause) {
  if (!error_) error_ = Error{formatted("In the link, {}", cause)};
}

size_t LinkKeys::indexOfWord(std::string_view key, size_t index, std::string_view words) {
  const std::vector<std::string_view> all = splitAt(words, ' ');
  const std::string given = text(key, index == 0 ? "" : all[index]);
  if (!has(key)) return index;
  for (size_t i = 0; i < all.size(); ++i) {
    if (isOneOf(given, all[i])) return i;
  }
  fail(key, formatted("it must be one of {}", joined(mapped(all, std::identity()), ", ")));
  return 0;
}

void LinkKeys::number(std::string_view key, int64_t& value, Interval allowed, int64_t usual) {
  const std::optional<int64_t> given = readNumber(text(key, value == usual ? "" : decimal(value)));
  if (!has(key)) return;
  if (given && allowed.contains(*given)) {
    value = *given;
  } else {
    fail(key, formatted("it must be a whole number from {} to {}", allowed.first, allowed.last));
  }
}

void LinkKeys::numbers(std::string_view key, std::vector<int64_t>& values, std::string_view wanted) {
  const std::string given = text(key, joined(mapped(values, decimal), ","));
  if (!has(key)) return;
  // A number that stands alone may have commas of its own.
  const char separator = values.size() == 1 ? '&' : ',';
  values.clear();
  for (const std::string_view part : splitAt(given, separator)) {
    const std::optional<int64_t> value = readNumber(trimmed(part));
    if (!value) fail(key, formatted("it must be {}", wanted));
    values.push_back(value.value_or(0));
  }
}

std::string LinkKeys::firstUnknown() const {
  if (!query_) return {};
  for (const auto& [key, value] : query_->entries()) {
    if (!key.empty() && std::ranges::find(asked_, key) == asked_.end()) return key;
  }
  return {};
}

}  // namespace chipboard
