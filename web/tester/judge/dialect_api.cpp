// What the page's compiler asks of the judge's module: a source of C or C++ as it must be built.
#include "messages.hpp"
#include "tester/program/page_dialect.hpp"

namespace chipboard::web {
namespace {

struct DialectRequest {
  std::string source;
  bool isCpp = false;
  bool runsWindows = false;
  // These two are as in Workarounds.
  bool widensSizes = false;
  std::string earlierErrors;
};

struct SourceToBuild {
  std::string text;
  std::vector<std::string> headers;     // all that it includes or needs
  std::vector<std::string> insertions;  // erasing these, in this order, gives the user's words again
  bool hasMain = false;
  bool catches = false;
  bool declaresSizeType = false;
};

SourceToBuild adaptSource(const DialectRequest& request) {
  Judge judge = typicalJudge;
  judge.runsWindows = request.runsWindows;
  const Workarounds workarounds{
      .isForPage = true, .widensSizes = request.widensSizes, .earlierErrors = request.earlierErrors};
  auto [text, headers] =
      adaptToJudge(judge, request.isCpp ? Language::cpp : Language::c, request.source, workarounds);
  const std::vector<CToken> tokens = tokenizeC(text);
  std::ranges::move(headersToPrecompile(tokens), std::back_inserter(headers));
  return {text,
          headers,
          {insertions.begin(), insertions.end()},
          hasWord(tokens, "main"),
          hasWord(tokens, "catch"),
          declaresSizeType(tokens)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(dialect) {
  emscripten::value_object<DialectRequest>("DialectRequest")
      .field("source", &DialectRequest::source)
      .field("isCpp", &DialectRequest::isCpp)
      .field("runsWindows", &DialectRequest::runsWindows)
      .field("widensSizes", &DialectRequest::widensSizes)
      .field("earlierErrors", &DialectRequest::earlierErrors);
  emscripten::value_object<SourceToBuild>("SourceToBuild")
      .field("text", &SourceToBuild::text)
      .field("headers", &SourceToBuild::headers)
      .field("insertions", &SourceToBuild::insertions)
      .field("hasMain", &SourceToBuild::hasMain)
      .field("catches", &SourceToBuild::catches)
      .field("declaresSizeType", &SourceToBuild::declaresSizeType);
  emscripten::function("adaptSource(request)", adaptSource);
}

}  // namespace chipboard::web
