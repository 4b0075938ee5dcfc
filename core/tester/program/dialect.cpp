#include "tester/program/dialect.hpp"

#include <algorithm>

#include "tester/program/includes.hpp"
#include "tester/program/long_type.hpp"
#include "tester/program/missing_returns.hpp"
#include "tester/program/page_dialect.hpp"
#include "text/format.hpp"

namespace chipboard {
namespace {

// Linux's headers declare these unasked, and so get in the way of a global y1 or index.
constexpr std::string_view besselFunctions = "y0 y1 yn j0 j1 jn";
constexpr std::string_view missingOnWindows =
    "gamma index rindex link pipe random sync kill select finite exp10 fadd fsub fmul fdiv nice pause clone "
    "uint ulong ushort getchar_unlocked putchar_unlocked fread_unlocked fwrite_unlocked __linux__ __unix__ "
    "__APPLE__";
constexpr std::string_view headersMissingOnWindows = "sys/resource.h sys/mman.h sys/wait.h";

constexpr std::string_view windowsFunctions =
    "_getchar_nolock _putchar_nolock _getc_nolock _putc_nolock _fread_nolock _fwrite_nolock __int64 gets";
// On Linux the 64-bit types are `long`, and on Windows `long long`, which matters to max() and the like.
constexpr std::string_view differentOnWindows =
    "_WIN32 _WIN64 __MINGW32__ int64_t uint64_t INT64_MAX INT64_MIN UINT64_MAX";

// Windows' "%I64d" is "%lld" elsewhere.
std::string withStandardFormats(std::string_view literal) {
  std::string text(literal);
  for (size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
    const size_t size = text.find_first_not_of("0123456789-+ #.*", at + 1);
    if (size != std::string::npos && text.compare(size, 3, "I64") == 0) text.replace(size, 3, "ll");
  }
  return text;
}

class Adapter {
 public:
  Adapter(const Judge& judge, Language language, std::string_view source)
      : judge_(judge), language_(language), source_(source), tokens_(tokenizeC(source)), includes_(tokens_) {
    for (size_t i = 0; i < tokens_.size(); ++i) {
      const std::string_view before = textAt(tokens_, i - 1);
      if ((before == "." || before == "->") && textAt(tokens_, i + 1) == "(") {
        methods_.insert(tokens_[i].text);
      }
    }
  }

  AdaptedSource adapt(const Workarounds& workarounds) {
    for (size_t i = 0; i < tokens_.size(); ++i) {
      const CToken& token = tokens_[i];
      const bool narrows =
          workarounds.narrowsLong && std::ranges::count(workarounds.linesKeptWide, token.line) == 0;
      const std::optional<std::string> narrow = narrows ? narrowToken(tokens_, i) : std::nullopt;
      edits_.replace(token.text, adaptToken(i, narrow.value_or(std::string(token.text))));
    }
    if (language_ == Language::c) checkReturns(tokens_, edits_);
    if (workarounds.isForPage) adaptToPage(source_, tokens_, workarounds, edits_);
    return {edits_.text(), {headers_.begin(), headers_.end()}};
  }

 private:
  std::string adaptToken(size_t index, const std::string& text) {
    const CToken::Kind kind = tokens_[index].kind;
    if (kind == CToken::Kind::word) return std::string(prefixFor(index, text)) + text;
    if (kind == CToken::Kind::literal) return withStandardFormats(text);
    if (kind == CToken::Kind::header) return adaptHeader(text);
    const bool setsSync =
        text == "(" && textAt(tokens_, index - 1) == "sync_with_stdio" && textAt(tokens_, index + 1) != ")";
    return setsSync ? formatted("({}", syncCheck) : text;
  }

  std::string adaptHeader(const std::string& header) const {
    if (judge_.runsWindows && isListed(header, headersMissingOnWindows)) {
      return formatted("{}{}", hiddenPrefix, header);
    }
    return header == "bits\\stdc++.h" ? "bits/stdc++.h" : header;
  }

  std::string_view prefixFor(size_t index, std::string_view word) {
    // The library's methods must keep their names: items.count(x) has nothing to do with <algorithm>.
    if (methods_.contains(word)) return {};

    const std::string_view header = language_ == Language::cpp ? headerNeededAt(index, word) : "";
    if (!header.empty() && !includes_.provide(header)) return hiddenPrefix;
    if (!header.empty() && !includes_.name(header)) headers_.emplace(header);

    if (isListed(word, besselFunctions) || (judge_.runsWindows && isListed(word, missingOnWindows))) {
      return hiddenPrefix;
    }
    const bool isProvided =
        isListed(word, windowsFunctions) || (judge_.runsWindows && isListed(word, differentOnWindows));
    return isProvided ? providedPrefix : "";
  }

  std::string_view headerNeededAt(size_t index, std::string_view word) const {
    // Nearly every header has min and max of two values, but only one has those of a list.
    const bool takesList = textAt(tokens_, index + 1) == "(" && textAt(tokens_, index + 2) == "{";
    return takesList && (word == "min" || word == "max") ? "algorithm" : headerOf(word);
  }

  const Judge& judge_;
  Language language_;
  std::string_view source_;
  std::vector<CToken> tokens_;
  Includes includes_;
  std::set<std::string_view> methods_;
  std::set<std::string> headers_;
  SourceEdits edits_{source_};
};

}  // namespace

AdaptedSource adaptToJudge(const Judge& judge, Language language, std::string_view source,
                           const Workarounds& workarounds) {
  return Adapter(judge, language, source).adapt(workarounds);
}

}  // namespace chipboard
