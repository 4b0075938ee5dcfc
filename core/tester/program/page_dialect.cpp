#include "tester/program/page_dialect.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/number.hpp"

namespace chipboard {
namespace {

using CTokens = std::span<const CToken>;

// Within a directive, a backslash takes the comment's place in holding the lines together.
std::string blanked(const CToken& comment) {
  std::string text;
  for (const char character : comment.text) {
    text += character != '\n' ? " " : comment.isInDirective ? "\\\n" : "\n";
  }
  return text;
}

// The way round `#define int long long` that needs no type.
bool isMainWithoutType(CTokens tokens, size_t index) {
  if (tokens[index].text != "main" || tokens[index].isInDirective || textAt(tokens, index + 1) != "(") {
    return false;
  }
  const bool startsDeclaration =
      index == 0 || tokens[index - 1].isInDirective || isListed(tokens[index - 1].text, "; }");
  return startsDeclaration && textAt(tokens, closingBracket(tokens, index + 1) + 1) == "{";
}

// For an empty container, `long long last = items.size() - 1` must be -1, and not 2^32 - 1.
bool endsSizeBeforeMinus(CTokens tokens, size_t index) {
  const auto at = [&](int offset) { return textAt(tokens, index + static_cast<size_t>(offset)); };
  return at(0) == ")" && at(-1) == "(" && isListed(at(-2), "size length") && at(-3) == "." && at(1) == "-" &&
         !isListed(at(2), "- =");
}

std::string tokenForPage(CTokens tokens, size_t index, bool widensSizes) {
  const std::string_view text = tokens[index].text;
  if (tokens[index].kind == CToken::Kind::header) {
    if (text.starts_with("ext/pb_ds/")) return "ext/pb_ds/assoc_container.hpp";
    // These are more often included than used.
    return text.ends_with("intrin.h") && text != "intrin.h" ? "stddef.h" : std::string(text);
  }
  // libc++ uses both names itself.
  if (text == "__gcd" || text == "__print") return formatted("{}{}", providedPrefix, text);
  if (isMainWithoutType(tokens, index)) return "signed main";
  return widensSizes && endsSizeBeforeMinus(tokens, index) ? formatted("){}", widening) : std::string(text);
}

// GCC zeroes an array of variable length that is given `= {0}`. `size` is a token within its brackets.
void zeroArray(CTokens tokens, size_t size, SourceEdits& edits) {
  size_t name = size;
  size_t end = size;
  // The name is the nearest one before the size whose brackets reach past it.
  while (end <= size) {
    if (name-- == 0) return;
    end = name + 1;
    while (tokens[name].kind == CToken::Kind::word && textAt(tokens, end) == "[") {
      end = closingBracket(tokens, end) + 1;
    }
  }
  const size_t open = textAt(tokens, end) == "=" ? end + 1 : end;
  if (textAt(tokens, open) != "{" || closingBracket(tokens, open) == tokens.size()) return;
  const CTokens initialiser = tokens.subspan(end, closingBracket(tokens, open) + 1 - end);
  const auto semicolon = std::ranges::find(tokens.subspan(end), ";", &CToken::text);
  const auto isZeroes = [](const CToken& token) { return isListed(token.text, "= { } 0 false"); };
  if (!std::ranges::all_of(initialiser, isZeroes) || semicolon == tokens.end()) return;
  for (const CToken& token : initialiser) edits.replace(token.text, "");
  edits.append(semicolon->text,
               formatted(" __builtin_memset({}, 0, sizeof {});", tokens[name].text, tokens[name].text));
}

// Only the compiler can tell which arrays have a variable length.
void zeroRefusedArrays(CTokens tokens, std::string_view errors, SourceEdits& edits) {
  std::vector<size_t> sizes;
  for (const std::string_view message : splitAt(errors, '\n')) {
    const std::vector<std::string_view> parts = splitAt(message, ':');
    if (parts.size() < 4 || !message.contains("variable-sized object may not be initialized")) continue;
    const auto numberIn = [](std::string_view part) {
      return static_cast<int>(readNumber(part).value_or(1));
    };
    const char* place = edits.originOf(numberIn(parts[1]), numberIn(parts[2]));
    const auto token =
        std::ranges::find_if(tokens, [place](const CToken& each) { return each.text.data() >= place; });
    if (token != tokens.end()) sizes.push_back(static_cast<size_t>(token - tokens.begin()));
  }
  for (const size_t size : sizes) zeroArray(tokens, size, edits);
}

// A part of GCC's bits/stdc++.h that is too large or too rare to precompile for everyone.
struct RareHeader {
  std::string_view header;
  std::string_view names;
  std::string_view next = {};  // the token that must follow a name, if any
};

constexpr std::array<RareHeader, 11> rareHeaders{{
    {"regex", "regex smatch regex_match regex_search regex_replace"},
    {"format", "format", "("},
    {"print", "println", "("},
    {"expected", "expected unexpected", "<"},
    {"filesystem", "filesystem", ":"},
    {"memory_resource", "pmr", ":"},
    {"source_location", "source_location"},
    {"csignal", "SIGABRT SIGFPE SIGILL SIGINT SIGSEGV SIGTERM"},
    {"atomic", "atomic"},
    {"mutex", "mutex lock_guard"},
    {"thread", "thread this_thread"},
}};

// Many programs have a print() of their own.
bool isLibrarysPrint(CTokens tokens, size_t index) {
  const std::string_view argument = textAt(tokens, index + 2);
  return tokens[index].text == "print" && textAt(tokens, index + 1) == "(" &&
         (textAt(tokens, index - 3) == "std" || (argument.starts_with('"') && argument.contains('{')));
}

}  // namespace

void adaptToPage(std::string_view source, CTokens tokens, const Workarounds& workarounds,
                 SourceEdits& edits) {
  for (const CToken& comment : commentsIn(source)) edits.replace(comment.text, blanked(comment));
  for (size_t i = 0; i < tokens.size(); ++i) {
    edits.replace(tokens[i].text, tokenForPage(tokens, i, workarounds.widensSizes));
  }
  zeroRefusedArrays(tokens, workarounds.earlierErrors, edits);
}

std::vector<std::string> headersToPrecompile(CTokens tokens) {
  std::vector<std::string> headers;
  for (const CToken& token : tokens) {
    if (token.kind == CToken::Kind::header) headers.emplace_back(token.text);
  }
  if (std::ranges::none_of(headers, [](const std::string& name) { return name.starts_with("bits/"); })) {
    return headers;
  }
  const auto add = [&headers](std::string_view header) {
    if (std::ranges::count(headers, header) == 0) headers.emplace_back(header);
  };
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != CToken::Kind::word) continue;
    if (isLibrarysPrint(tokens, i)) add("print");
    for (const auto& [header, names, next] : rareHeaders) {
      if (isListed(tokens[i].text, names) && (next.empty() || textAt(tokens, i + 1) == next)) add(header);
    }
  }
  return headers;
}

bool declaresSizeType(CTokens tokens) {
  for (size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (tokens[i + 1].kind == CToken::Kind::word && isListed(tokens[i + 2].text, ", ;") &&
        isListed(tokens[i].text, "size_t ssize_t ptrdiff_t intptr_t uintptr_t")) {
      return true;
    }
  }
  return false;
}

}  // namespace chipboard
