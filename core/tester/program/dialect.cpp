#include "tester/program/dialect.hpp"

#include <algorithm>

#include "tester/program/includes.hpp"
#include "tester/program/missing_returns.hpp"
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

bool isListed(std::string_view word, std::string_view list) {
  return std::ranges::count(splitAt(list, ' '), word) > 0;
}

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

  AdaptedSource adapt() {
    for (size_t i = 0; i < tokens_.size(); ++i) {
      const std::string_view text = tokens_[i].text;
      const CToken::Kind kind = tokens_[i].kind;
      if (kind == CToken::Kind::word) adaptWord(i);
      if (kind == CToken::Kind::literal) edits_.push_back({text, withStandardFormats(text)});
      if (kind == CToken::Kind::header) adaptHeader(text);
    }
    if (language_ == Language::c) std::ranges::move(checksOfReturns(tokens_), std::back_inserter(edits_));
    return {applyEdits(source_, std::move(edits_)), {headers_.begin(), headers_.end()}};
  }

 private:
  void prefix(std::string_view name, std::string_view start) {
    edits_.push_back({name, say("{}{}", start, name)});
  }

  void adaptHeader(std::string_view header) {
    if (judge_.runsWindows && isListed(header, headersMissingOnWindows)) prefix(header, hiddenPrefix);
    if (header == "bits\\stdc++.h") edits_.push_back({header, "bits/stdc++.h"});
  }

  void adaptWord(size_t index) {
    const std::string_view word = tokens_[index].text;
    if (word == "sync_with_stdio" && textAt(tokens_, index + 1) == "(" && textAt(tokens_, index + 2) != ")") {
      edits_.push_back({tokens_[index + 1].text, "(chipboard_keeps_streams_in_sync() || "});
    }
    // The library's methods must keep their names: items.count(x) has nothing to do with <algorithm>.
    if (methods_.contains(word)) return;

    const std::string_view header = language_ == Language::cpp ? headerNeededAt(index) : "";
    if (!header.empty() && !includes_.provide(header)) return prefix(word, hiddenPrefix);
    if (!header.empty() && !includes_.name(header)) headers_.emplace(header);

    if (isListed(word, besselFunctions) || (judge_.runsWindows && isListed(word, missingOnWindows))) {
      prefix(word, hiddenPrefix);
    } else if (isListed(word, windowsFunctions) ||
               (judge_.runsWindows && isListed(word, differentOnWindows))) {
      prefix(word, providedPrefix);
    }
  }

  std::string_view headerNeededAt(size_t index) const {
    const std::string_view word = tokens_[index].text;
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
  std::vector<SourceEdit> edits_;
};

}  // namespace

AdaptedSource adaptToJudge(const Judge& judge, Language language, std::string_view source) {
  return Adapter(judge, language, source).adapt();
}

}  // namespace chipboard
