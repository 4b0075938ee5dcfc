#include "tester/read/judge_report.hpp"

#include <utility>

#include "text/line_parts.hpp"
#include "text/line_reader.hpp"
#include "text/number.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

enum Part : std::uint8_t { input, output, answer, comment, noPart };

// The headings of each part in Codeforces' two languages, without spaces and punctuation. Copying a page may
// join a button's "Copy" to a heading.
constexpr std::array<std::string_view, noPart> partHeadings{
    "input inputcopy Ввод Входныеданные",
    "output outputcopy participantsoutput youroutput Вывод Выводучастника",
    "answer answercopy jurysanswer expectedoutput correctoutput Ответ Ответжюри",
    "checkerlog checkercomment Протоколтестирования Комментарийчекера"};

Part partHeadedBy(std::string_view line) {
  constexpr size_t longestHeading = 60;
  if (line.size() > longestHeading || hasDigit(line)) return noPart;
  std::string letters(line);
  std::erase_if(letters, [](char each) { return !hasLetter({&each, 1}); });
  const auto isHeading = [&](std::string_view names) { return isOneOf(letters, names); };
  return static_cast<Part>(std::ranges::find_if(partHeadings, isHeading) - partHeadings.begin());
}

// The "OK" of "Verdict: OK", or "Test: #2, time: 15 ms., …, verdict: OK".
std::optional<std::string_view> verdictIn(std::string_view line) {
  if (!line.contains("erdict:") && !line.contains("ердикт:")) return std::nullopt;
  return trimmed(line.substr(line.rfind(':') + 1));
}

class ReportReader : public LineReader {
 public:
  std::optional<JudgeReport> chosen;

 private:
  Result<> readLine(std::string_view written) override {
    const std::string plain = normalized(written);
    std::string_view line = trimmed(plain);
    const Part part = partHeadedBy(line);
    const bool isNewPart = part < noPart && part_ < noPart && !hasPart_[part];
    if (const auto verdict = verdictIn(line); verdict && part_ != output) {
      endTest();
      test_.verdict = *verdict;
    } else if (part == input && part_ != input && part_ != output) {
      if (part_ != noPart) endTest();
      // A report that was kept in a source file has a comment's mark before every line.
      margin_ = line.substr(0, runLength(line, "#/"));
      startPart(input);
    } else if (isNewPart) {
      startPart(part);
    } else if (std::string* text = textOf(part_)) {
      if (line.starts_with(margin_)) line.remove_prefix(margin_.size());
      text->append(line) += '\n';
    }
    return {};
  }

  Result<> readEnd() override {
    endTest();
    if (!chosen) return {};
    chosen->tests = tests_;
    chosen->input.insert(0, chosen->inputLine, '\n');
    chosen->output.insert(0, chosen->outputLine, '\n');
    return {};
  }

  std::string* textOf(Part part) {
    if (part == input) return &test_.input;
    if (part == output) return &test_.output;
    return part == comment ? &test_.comment : nullptr;
  }

  void startPart(Part part) {
    part_ = part;
    hasPart_[part] = true;
    if (part == input) test_.inputLine = static_cast<size_t>(lineNumber());
    if (part == output) test_.outputLine = static_cast<size_t>(lineNumber());
  }

  void endTest() {
    JudgeReport test = std::exchange(test_, {});
    const auto hasPart = std::exchange(hasPart_, {});
    part_ = noPart;
    test.isCertain = !test.verdict.empty() || (hasPart[output] && (hasPart[answer] || hasPart[comment]));
    if (!hasPart[input] || (!hasPart[output] && !test.isCertain)) return;
    ++tests_;
    if (!chosen || !chosen->hasFailed()) chosen = std::move(test);
  }

  JudgeReport test_;
  Part part_ = noPart;
  std::array<bool, noPart> hasPart_{};
  std::string margin_;
  size_t tests_ = 0;
};

int64_t wordsInAnswer(const Format& format) {
  return std::ranges::count(format.answerPrefix, ' ') + (format.numbersItsAnswers ? 3 : 1);
}

}  // namespace

std::string_view JudgeReport::outcome() const {
  const std::string_view text = trimmed(verdict.empty() ? comment : verdict);
  return text.substr(0, text.find('\n'));
}

bool JudgeReport::hasFailed() const {
  return !outcome().empty() && !isOneOf(firstToken(outcome()).text, "ok accepted ac passed");
}

std::string_view JudgeReport::abnormalEnding() const {
  const std::string_view name = outcome().substr(0, outcome().find_first_of("_ -"));
  if (isOneOf(name, "runtime re rte crashed exit")) return "crashed";
  if (isOneOf(name, "time tle idleness")) return "ran out of time";
  return isOneOf(name, "memory mle") ? "ran out of memory" : "";
}

// Checkers say "(test case 9)", "9th lines differ", or "9th words differ".
std::optional<int64_t> JudgeReport::failedCase(const Format& format) const {
  if (!hasFailed()) return std::nullopt;
  std::string_view latest;
  for (Tokens tokens(comment); const auto token = tokens.next();) {
    const std::string_view previous = std::exchange(latest, token->text);
    if (token->number && previous == "case") return token->number;
    const size_t digits = runLength(previous, decimalDigits);
    if (digits == 0 || !isOneOf(previous.substr(digits), "st nd rd th")) continue;
    const int64_t each = token->text.starts_with("line") ? 1 : wordsInAnswer(format);
    return (readNumber(previous.substr(0, digits)).value_or(0) + each - 1) / each;
  }
  return std::nullopt;
}

std::optional<JudgeReport> readJudgeReport(const Format& format, std::string_view bytes) {
  ReportReader reader;
  if (!reader.readWhole(bytes) || !reader.chosen) return std::nullopt;
  JudgeReport& report = *reader.chosen;
  report.isOutputCutOff = endsInEllipsis(trimmed(report.output));
  if (report.isOutputCutOff) {
    const std::string_view whole = beforeEllipsis(report.output);
    report.output.resize(wordsInAnswer(format) > 1 ? whole.rfind('\n') + 1 : whole.size());
  }
  return std::move(report);
}

}  // namespace chipboard
