// Two views of what a running program printed: the judge's, and that of a reader who looks for the answers.
#include "tester/stress/graded_run.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

// 'Line 3 of the output is "Alice 3"', for a token within the output.
std::string describeLineOf(std::string_view token, std::string_view output) {
  const std::string_view before = output.substr(0, static_cast<size_t>(token.data() - output.data()));
  const std::string_view line = output.substr(before.rfind('\n') + 1);
  return formatted("Line {} of the output is {}", std::ranges::count(before, '\n') + 1,
                   excerpt(trimmed(line.substr(0, line.find('\n')))));
}

std::vector<Answer> numbersWithin(std::string_view text) {
  constexpr Answer largest = 100'000'000;
  std::vector<Answer> numbers;
  for (size_t i = 0; i < text.size(); ++i) {
    if (!isDigit(text[i])) continue;
    // The dash of "1-8" is no sign.
    const bool isNegative = i > 0 && text[i - 1] == '-' && (i == 1 || isBlank(text[i - 2]));
    Answer number = 0;
    for (; i < text.size() && isDigit(text[i]); ++i) number = std::min(10 * number + text[i] - '0', largest);
    numbers.push_back(isNegative ? -number : number);
  }
  return numbers;
}

}  // namespace

std::string findFormatError(const Format& format, std::span<const Answer> given,
                            std::span<const Answer> expected, std::string_view output) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (output.starts_with(byteOrderMark)) output.remove_prefix(byteOrderMark.size());
  std::string_view rest = output;
  for (size_t i = 0; i < given.size(); ++i) {
    const std::string label = format.numbersItsAnswers ? formatted("Case #{}: ", i + 1) : "";
    const std::string line = label + answerText(format, given[i]);
    for (std::string_view wanted = line; !wanted.empty();) {
      const std::string_view token = takeWord(rest);
      if (format.judgeTakes(token, takeWord(wanted))) continue;
      const std::string rightLine = label + answerText(format, expected[i]);
      if (token.empty()) return formatted("The output ends where a judge expects \"{}\".", rightLine);
      return formatted("{}: a judge finds {} where it expects \"{}\".", describeLineOf(token, output),
                       excerpt(token), rightLine);
    }
  }
  const std::string_view extra = takeWord(rest);
  if (extra.empty()) return {};
  return formatted("{}: a judge finds {} after the last answer, where it expects nothing.",
                   describeLineOf(extra, output), excerpt(extra));
}

std::vector<Answer> answersWithin(const Format& format, std::string_view text) {
  if (format.answerWords.empty()) return numbersWithin(text);
  std::vector<Answer> answers;
  while (!text.empty()) {
    // The longest word counts, since one may start with another, as 10 does with 1.
    size_t length = 0;
    for (Answer answer = 0; const std::string_view word : format.answerWords) {
      if (word.size() > length && areSameLetters(text.substr(0, word.size()), word)) {
        if (length > 0) answers.pop_back();
        answers.push_back(answer);
        length = word.size();
      }
      ++answer;
    }
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return answers;
}

}  // namespace chipboard
