#include "tester/program/compile_errors.hpp"

#include <charconv>
#include <cstring>

#include "tester/program/dialect.hpp"
#include "tester/program/includes.hpp"
#include "tester/program/odd_spaces.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

// The judge has these, and the compiler at hand may not.
constexpr std::string_view judgesOwnHeaders = "windows.h conio.h intrin.h format print generator";
constexpr std::string_view newestLibraryNames =
    "format print println to zip enumerate adjacent pairwise slide stride chunk chunk_by cartesian_product "
    "repeat fold_left fold_right contains";

// Of a compiler's log, what comes before this are warnings, and notes on how it got there.
size_t firstErrorStart(std::string_view log) {
  const size_t error = log.find("error: ");
  return error == std::string_view::npos ? 0 : log.rfind('\n', error) + 1;
}

std::string_view wordAt(std::string_view text, size_t start) {
  const auto isInWord = [](char each) {
    return isAsciiLetter(each) || isDigit(each) || std::string_view("_./").contains(each);
  };
  text.remove_prefix(start);
  return {text.begin(), std::ranges::find_if_not(text, isInWord)};
}

// The first name that the message quotes, or else the header that it cannot find.
std::string_view subjectOf(std::string_view message) {
  if (message.contains("No such file")) return wordAt(message, 0);
  for (const std::string_view quote : {"‘", "'"}) {
    if (message.contains(quote)) return wordAt(message, message.find(quote) + quote.size());
  }
  return {};
}

std::string explainHiddenName(const Judge& judge, std::string_view message) {
  const bool isUndeclared = std::ranges::any_of(
      splitAt("declared,not a member,does not name,named,unknown type,No such file,not found,undefined", ','),
      [message](std::string_view words) { return message.contains(words); });
  if (!isUndeclared || !message.contains(hiddenPrefix)) return {};
  const std::string_view name = wordAt(message, message.find(hiddenPrefix) + hiddenPrefix.size());
  if (name != subjectOf(message).substr(std::min(hiddenPrefix.size(), subjectOf(message).size()))) return {};
  const std::string_view header = name == "min" || name == "max" ? "algorithm" : headerOf(name);
  if (!header.empty()) {
    return formatted("`{}` is not declared. The library's {} needs #include <{}>.", name, name, header);
  }
  return judge.runsWindows
             ? formatted("`{}` is not declared. Linux has it, but {} runs Windows.", name, judge.name)
             : "";
}

bool isOnlyAtTheJudge(std::string_view message) {
  if (message.contains("No such file") || message.contains("file not found")) {
    return isListed(subjectOf(message), judgesOwnHeaders);
  }
  const bool isInLibrary = message.contains("not a member of") || message.contains("in namespace 'std");
  return (isInLibrary || subjectOf(message) == "format" || subjectOf(message) == "println") &&
         isListed(subjectOf(message), newestLibraryNames);
}

std::string explainDamageFromCopying(const Submission& submission, const Run& run) {
  if (std::ranges::count(linesWithOddSpaces(submission.source), run.line) > 0) {
    return formatted(
        "Line {} has a no-break or invisible space, as code copied from a web page does. Replace such spaces "
        "with plain ones.",
        run.line);
  }
  const bool hasIndentation = submission.source.contains("\n ") || submission.source.contains("\n\t");
  if (run.errors.contains("IndentationError") && !hasIndentation) {
    return "The indentation is lost: no line starts with a space, as when code is copied from a chat or a "
           "web "
           "page. Copy it again from your editor.";
  }
  return {};
}

void eraseAll(std::string& text, std::string_view part) {
  for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at)) {
    text.erase(at, part.size());
  }
}

int numberAfter(std::string_view text, size_t start) {
  int number = 0;
  std::from_chars(text.data() + start, text.data() + text.size(), number);
  return number;
}

}  // namespace

int lineNamedIn(std::string_view messages, std::string_view fileName) {
  if (fileName.empty()) return 0;
  // Python's traceback ends with the innermost call. All others start with it.
  const std::string inTraceback = formatted("{}\", line ", fileName);
  if (const size_t at = messages.rfind(inTraceback); at != std::string_view::npos) {
    return numberAfter(messages, at + inTraceback.size());
  }
  const std::string place = formatted("{}:", fileName);
  for (size_t at = messages.find(place); at != std::string_view::npos; at = messages.find(place, at + 1)) {
    if (const int line = numberAfter(messages, at + place.size()); line > 0) return line;
  }
  return 0;
}

void diagnoseCompileError(const Judge& judge, const Submission& submission, Run& run) {
  const std::string log = std::move(run.errors);
  run.errors = log.substr(firstErrorStart(log));
  const std::string firstLine = run.errors.substr(0, run.errors.find('\n'));
  const size_t label = firstLine.find("error: ");
  const std::string message =
      label == std::string::npos ? "" : firstLine.substr(label + std::strlen("error: "));

  // An error within a header is put on the line that led there: GCC names that before it, and Clang after.
  if (run.line == 0) run.line = lineNamedIn(firstLine, submission.fileName);
  if (const size_t origin = log.find("required from here"); run.line == 0 && origin != std::string::npos) {
    run.line = lineNamedIn(std::string_view(log).substr(log.rfind('\n', origin) + 1), submission.fileName);
  }
  if (run.line == 0) run.line = lineNamedIn(run.errors, submission.fileName);

  if (submission.isCOrCpp() && isOnlyAtTheJudge(message)) {
    run.ending = Verdict::unsupported;
    run.detail = formatted("The program uses `{}`, which the compiler here lacks.", subjectOf(message));
  } else if (std::string damage = explainDamageFromCopying(submission, run); !damage.empty()) {
    run.detail = std::move(damage);
  } else if (std::string hidden = explainHiddenName(judge, message); !hidden.empty()) {
    run.detail = std::move(hidden);
  }
  if (!submission.isCOrCpp()) return;
  for (std::string* text : {&run.errors, &run.detail}) {
    for (const std::string_view inserted : insertions) eraseAll(*text, inserted);
  }
}

}  // namespace chipboard
