#include "judge/answer_reader.hpp"

#include "text/number.hpp"
#include "text/tokens.hpp"

namespace chipboard {
namespace {

constexpr std::string_view titleWords =
    "output outputs answer answers expected result results verdict winner copy example examples sample input "
    "case test stdout ausgabe antwort ergebnis beispiel fall sortie exemple cas salida respuesta ejemplo "
    "caso uscita esempio uitvoer wynik keluaran";
constexpr std::string_view endings = "note notes explanation eof <eof> end ^z ^d process press";

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text,
                             [](char character) { return static_cast<unsigned char>(character) < 0x80; });
}

}  // namespace

// What the rules have left of a line.
struct AnswerReader::Words {
  explicit Words(const AnswerLine& line) {
    for (std::string_view rest = line.text; !rest.empty(); ++count) {
      const std::string_view word = takeWord(rest);
      endsInAnswer = parseAnswer(line.format, word).has_value();
      answers += endsInAnswer ? 1U : 0U;
      if (count > 0) continue;
      first = word;
      startsWithAnswer = endsInAnswer;
    }
  }

  std::string_view first;
  size_t count = 0;
  size_t answers = 0;
  bool startsWithAnswer = false;
  bool endsInAnswer = false;
};

int64_t AnswerReader::takeCleanLines(std::string_view& text) {
  int64_t lines = 0;
  while (!format_.numbersItsAnswers && !entries_.hasEveryAnswer()) {
    const auto word = std::ranges::find_if(format_.answerWords, [&](std::string_view each) {
      return text.starts_with(each) && text.substr(each.size()).starts_with('\n');
    });
    if (word == format_.answerWords.end()) break;
    entries_.add(static_cast<Answer>(word - format_.answerWords.begin()), lineNumber() + ++lines, *word);
    text.remove_prefix(word->size() + 1);
    noteProgress();
  }
  return lines;
}

Result<> AnswerReader::readLine(std::string_view text) {
  const std::string_view written = trimmed(text);
  if (written.empty()) return {};
  AnswerLine line(format_, text);
  line.columns = columns_;
  for (const auto rule : answer_rules::all) rule(line);
  if (!answers_.firstOffForm && (format_.hasJudge() ? !continuesJudgesForm(written) : line.hasExtraText)) {
    answers_.firstOffForm = {0, lineNumber(), excerpt(written)};
  }

  const Words words(line);
  if (words.count == 0) return {};
  if (words.count == 1 && (words.answers == 1 || line.number || line.isAttempt)) {
    add(words.first, written, &line);
  } else if (words.answers > 1 && 2 * words.answers > words.count) {
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view word = takeWord(rest);
      add(word, word);
    }
  } else if (!isTitle(line, words)) {
    add({}, written, line.isAttempt || (words.startsWithAnswer && line.isNumberSure) ? &line : nullptr);
  } else {
    if (!answers_.firstTitle) answers_.firstTitle = {0, lineNumber(), excerpt(written)};
    if (!entries_.hasAnswer() && !columns_) columns_ = AnswerColumns::fromHeader(format_, text);
  }
  return {};
}

// A judge compares words, whatever spaces and line ends are between them.
bool AnswerReader::continuesJudgesForm(std::string_view written) {
  while (!written.empty()) {
    const std::string_view word = takeWord(written);
    const size_t position = format_.numbersItsAnswers ? wordsInForm_++ : 2;
    const std::optional<Answer> answer = parseAnswer(format_, word);
    std::string wanted = position % 3 == 0 ? "Case" : say("#{}:", position / 3 + 1);
    if (position % 3 == 2) wanted = answer ? answerText(format_, *answer) : "";
    if (!format_.judgeTakes(word, wanted)) return false;
  }
  return true;
}

// Text that is no title holds the place of an answer, unless the answers turn out to be complete without it.
bool AnswerReader::isTitle(const AnswerLine& line, const Words& words) {
  hasEnded_ = hasEnded_ || (entries_.hasEveryAnswer() && isOneOf(words.first, endings));
  if (hasEnded_) return true;
  const bool isAtStart = !entries_.hasAnswer();
  const bool namesAnswer = !format_.answerWords.empty() && words.answers > 0 &&
                           (!isAtStart || (words.answers == 1 && words.endsInAnswer));
  if (line.isAttempt || words.startsWithAnswer || namesAnswer) return false;

  const bool isCount = isAtStart && readNumber(words.first) == static_cast<int64_t>(cases_);
  const bool isInOtherScript = !isAscii(words.first) && (isAtStart || lastNumberIn(line.text));
  if (isCount || isInOtherScript || isOneOf(words.first, titleWords)) return true;
  // In an output that is cut off, no total shows which lines are extra. Only a lone word may be a slip.
  if (extent_ == Extent::cutOff && lastNumberIn(line.text)) return true;
  return (isAtStart || extent_ == Extent::cutOff) && (words.count > 1 || line.hasLabel);
}

void AnswerReader::add(std::string_view word, std::string_view text, const AnswerLine* numbered) {
  const size_t before = entries_.casesReached();
  entries_.add(parseAnswer(format_, word).value_or(unreadableAnswer), lineNumber(), text,
               numbered != nullptr ? numbered->number : std::nullopt,
               numbered != nullptr && numbered->isNumberSure);
  if (entries_.casesReached() > before) noteProgress();
}

Result<> AnswerReader::readEnd() {
  entries_.place(answers_);
  return {};
}

}  // namespace chipboard
