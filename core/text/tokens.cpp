#include "text/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/format.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

// A set of characters that answers in one step.
class CharacterSet {
 public:
  constexpr explicit CharacterSet(std::string_view members) {
    for (const char member : members) isMember_[static_cast<unsigned char>(member)] = true;
  }
  bool operator()(char character) const { return isMember_[static_cast<unsigned char>(character)]; }

 private:
  std::array<bool, 256> isMember_{};
};

constexpr CharacterSet isSeparator(" \t,;|\"`()[]{}=:&");

bool isBracket(char character) { return std::string_view("()[]{}").contains(character); }

// Without single quotes, a spreadsheet's leading apostrophe, or Markdown's emphasis.
std::string_view unwrapped(std::string_view text) {
  const auto wraps = [](char character) { return character == '\'' || character == '*'; };
  while (!text.empty() && wraps(text.front())) text.remove_prefix(1);
  while (!text.empty() && wraps(text.back())) text.remove_suffix(1);
  return text;
}

}  // namespace

size_t Tokens::endOfToken(size_t start) const {
  size_t end = start;
  // The colon of 10:45 separates nothing, so that a time is not taken for numbers.
  const auto isInsideTime = [&] {
    return line_[end] == ':' && isDigit(line_[end - 1]) && end + 1 < line_.size() && isDigit(line_[end + 1]);
  };
  while (end < line_.size() && (!isSeparator(line_[end]) || isInsideTime())) ++end;

  // The commas of 12,500 group its digits where something else separates the line's numbers. They do not in
  // a list such as (12,500), or in a row of CSV.
  const char before = start == 0 ? ' ' : line_[start - 1];
  if (end == line_.size() || line_[end] != ',' || before == ',' || isBracket(before)) return end;
  const auto isInGroup = [](char character) { return isDigit(character) || character == ','; };
  const std::string_view rest = line_.substr(start);
  std::string_view group(rest.begin(), std::ranges::find_if_not(rest, isInGroup));
  const bool hasOtherNumbers = hasDigit(rest.substr(group.size())) || hasDigit(line_.substr(0, start));
  if (group.ends_with(',')) group.remove_suffix(1);
  return hasOtherNumbers && isGrouped(group, ',') ? start + group.size() : end;
}

// Of the longest that starts here, or 0.
size_t Tokens::lengthOfWord() const {
  if (position_ > 0 && !isBlank(line_[position_ - 1])) return 0;
  const std::string_view rest = line_.substr(position_);
  size_t length = 0;
  for (const std::string& word : words_) {
    const bool endsThere =
        rest.size() == word.size() || (rest.size() > word.size() && isBlank(rest[word.size()]));
    if (endsThere && areSameLetters(rest.substr(0, word.size()), word)) {
      length = std::max(length, word.size());
    }
  }
  return length;
}

std::optional<Token> Tokens::next() {
  Token token;
  while (position_ < line_.size()) {
    if (const size_t length = lengthOfWord(); length > 0) {
      token.text = line_.substr(std::exchange(position_, position_ + length), length);
      token.number = readNumber(token.text);
      return token;
    }
    if (isSeparator(line_[position_])) {
      token.followsBracket = token.followsBracket || isBracket(line_[position_]);
      ++position_;
      continue;
    }
    const size_t start = position_;
    position_ = endOfToken(start);
    token.text = unwrapped(line_.substr(start, position_ - start));
    token.number = readNumber(token.text);
    if (token.number) return token;
    if (runLength(token.text, "-+>_~#.") == token.text.size()) continue;

    std::string_view after = line_.substr(position_);
    after.remove_prefix(runLength(after, " \t\""));
    token.isName = after.starts_with('=') || after.starts_with(':');
    return token;
  }
  return std::nullopt;
}

size_t countNumbers(std::string_view text) {
  size_t numbers = 0;
  for (Tokens tokens(text); const auto token = tokens.next();) {
    if (token->number) ++numbers;
  }
  return numbers;
}

size_t runLength(std::string_view text, std::string_view members) {
  return std::min(text.find_first_not_of(members), text.size());
}

bool hasDigit(std::string_view text) { return std::ranges::any_of(text, isDigit); }

bool hasLetter(std::string_view text) {
  return std::ranges::any_of(
      text, [](char each) { return isAsciiLetter(each) || static_cast<unsigned char>(each) >= 0x80; });
}

std::string_view takeWord(std::string_view& text) {
  const auto first = std::ranges::find_if_not(text, isBlank);
  const auto last = std::find_if(first, text.end(), isBlank);
  text = {last, text.end()};
  return {first, last};
}

}  // namespace chipboard
