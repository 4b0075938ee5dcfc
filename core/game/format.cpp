#include "game/format.hpp"

#include <charconv>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "text/format.hpp"
#include "text/number.hpp"
#include "text/tokens.hpp"

namespace chipboard {
namespace {

int64_t valueOf(Bound bound, const Case& numbers) {
  return bound.field == noField ? bound.value : numbers[bound.field];
}

std::string describeBound(const Format& format, Bound bound, const Case& numbers) {
  if (bound.field == noField) return decimal(bound.value);
  return formatted("{} = {}", format.fields[bound.field].name, numbers[bound.field]);
}

constexpr size_t longestNumber = 20;

char* put(char* out, int64_t number) { return std::to_chars(out, out + longestNumber, number).ptr; }
char* put(char* out, std::string_view text) { return std::ranges::copy(text, out).out; }

// There is at least one number.
std::string lineOf(std::span<const int64_t> numbers) {
  std::string line(numbers.size() * (longestNumber + 1), ' ');
  char* out = line.data();
  for (const int64_t number : numbers) out = put(out, number) + 1;
  line.resize(static_cast<size_t>(out - line.data()));
  line.back() = '\n';
  return line;
}

}  // namespace

bool Format::hasNumbersForAnswers() const {
  return answerWords.empty() ||
         std::ranges::any_of(answerWords, [](std::string_view word) { return hasDigit(word); });
}

size_t Format::lengthOf(const Case& numbers) const {
  if (!hasList()) return fields.size();
  const Interval counts{0, static_cast<int64_t>((numbers.size() - headFields()) / repeatedFields)};
  return headFields() + static_cast<size_t>(counts.nearest(numbers[countField])) * repeatedFields;
}

const Field& Format::fieldAt(size_t place) const {
  return fields[place < fields.size() ? place : headFields() + (place - headFields()) % repeatedFields];
}

Fault findFault(const Format& format, const Case& numbers) {
  for (size_t i = 0; i < format.lengthOf(numbers); ++i) {
    const Field& field = format.fieldAt(i);
    const Interval allowed{valueOf(field.lowest, numbers), valueOf(field.highest, numbers)};
    if (allowed.contains(numbers[i])) continue;
    const bool isExact = std::abs(numbers[i]) < hugeNumber;
    const std::string subject =
        isExact ? formatted("{} = {}", field.name, numbers[i]) : std::string(field.name);
    const std::string cause = numbers[i] < allowed.first
                                  ? formatted("below {}", describeBound(format, field.lowest, numbers))
                                  : formatted("past {}", field.highest.field == noField
                                                             ? "its limit"
                                                             : describeBound(format, field.highest, numbers));
    return {i, formatted("{} is {}; it must be from {} to {} ({})", subject, cause, allowed.first,
                         allowed.last, field.meaning)};
  }
  return {noField, format.conflict(numbers)};
}

size_t findField(const Format& format, std::string_view name) {
  for (size_t i = 0; i < format.fields.size(); ++i) {
    if (isOneOf(name, format.fields[i].name) || isOneOf(name, format.fields[i].aliases)) return i;
  }
  return noField;
}

std::optional<Answer> findAnswerWord(const Format& format, std::string_view word) {
  for (size_t i = 0; i < format.answerWords.size(); ++i) {
    if (areSameLetters(word, format.answerWords[i])) return static_cast<Answer>(i);
  }
  return std::nullopt;
}

std::string fieldNames(const Format& format) {
  std::vector<std::string> names = mapped(format.fields, &Field::name);
  if (!format.hasList()) return joined(names, " ");
  names[format.headFields()].insert(0, "[");
  return joined(names, " ") + ']';
}

std::string writeCase(const Format& format, const Case& numbers) {
  const std::string line = lineOf(std::span(numbers).first(format.lengthOf(numbers)));
  return line.substr(0, line.size() - 1);
}

std::string writeLines(const Format& format, std::span<const Case> cases) {
  std::string text;
  for (const Case& numbers : cases) {
    text += lineOf(std::span(numbers).first(format.headFields()));
    std::span list = std::span(numbers).first(format.lengthOf(numbers)).subspan(format.headFields());
    for (const size_t inALine = format.repeatedFields == 1 ? list.size() : format.repeatedFields;
         !list.empty(); list = list.subspan(inALine)) {
      text += lineOf(list.first(inALine));
    }
  }
  return text;
}

std::string writeCases(const Format& format, std::span<const Case> cases) {
  const std::string lines = writeLines(format, cases);
  if (format.layout == InputLayout::untilZeros) return lines + writeCase(format, {}) + '\n';
  return format.layout == InputLayout::counted ? formatted("{}\n{}", cases.size(), lines) : lines;
}

std::string answerText(const Format& format, Answer answer) {
  return format.answerWords.empty() ? decimal(answer)
                                    : std::string(format.answerWords[static_cast<size_t>(answer)]);
}

// This is half of solve's time on small numbers, so it fills a buffer sized once, and copies each word
// at a fixed size: a copy whose length depends on the answer mispredicts its branches.
void writeAnswers(const Format& format, std::span<const Case> cases, int64_t firstNumber,
                  std::string& output) {
  using PaddedWord = std::array<char, 32>;
  std::vector<PaddedWord> words(format.answerWords.size());
  for (size_t i = 0; i < words.size(); ++i) format.answerWords[i].copy(words[i].data(), sizeof(PaddedWord));

  const size_t start = output.size();
  const size_t longestLine = format.answerPrefix.size() + 2 * sizeof(PaddedWord) + 1;
  output.resize(start + cases.size() * longestLine);
  char* out = output.data() + start;
  for (const Case& numbers : cases) {
    if (format.numbersItsAnswers) out = put(put(put(out, "Case #"), firstNumber++), ": ");
    out = put(out, format.answerPrefix);
    const Answer answer = format.solve(numbers);
    if (words.empty()) {
      out = put(out, answer);
    } else {
      const auto index = static_cast<size_t>(answer);
      std::memcpy(out, words[index].data(), sizeof(PaddedWord));
      out += format.answerWords[index].size();
    }
    *out++ = '\n';
  }
  output.resize(static_cast<size_t>(out - output.data()));
}

}  // namespace chipboard
