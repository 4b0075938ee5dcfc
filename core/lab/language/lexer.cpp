#include "lab/language/lexer.hpp"

namespace chipboard::lab {
namespace {

using Kind = Lexeme::Kind;

struct Alias {
  std::string_view written;
  std::string_view meant;
};

// Each comes before any that it begins with. Those outside ASCII come with text from a statement or a phone.
constexpr auto symbols =
    std::to_array<Alias>({{"->", "->"}, {"..", ".."}, {"**", "**"}, {"//", "//"}, {"<<", "<<"},  {">>", ">>"},
                          {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"&&", "and"}, {"||", "or"},
                          {"!", "not"}, {"/", "//"},  {"→", "->"},  {"−>", "->"}, {"–>", "->"},  {"−", "-"},
                          {"–", "-"},   {"×", "*"},   {"·", "*"},   {"≤", "<="},  {"≥", ">="},   {"≠", "!="},
                          {"…", ".."},  {"⊕", "^"},   {"（", "("},  {"）", ")"},  {"，", ","}});
constexpr std::string_view singleSymbols = "+-*%^&|<>()[],~=";
// With a no-break space, a byte-order mark, a zero-width space and a full-width one.
constexpr auto spaces = std::to_array<std::string_view>({" ", "\t", "\u00A0", "\uFEFF", "\u200B", "\u3000"});

constexpr bool isDigit(char character) { return character >= '0' && character <= '9'; }
constexpr bool isInWord(char character) {
  return isDigit(character) || character == '_' || (character >= 'a' && character <= 'z') ||
         (character >= 'A' && character <= 'Z');
}
constexpr bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

size_t lengthWhile(std::string_view text, bool (*belongs)(char)) {
  return static_cast<size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

size_t lengthOfBlank(std::string_view rest) {
  if (rest.front() == '#') return std::min(rest.find_first_of("\r\n"), rest.size());
  for (const std::string_view space : spaces) {
    if (rest.starts_with(space)) return space.size();
  }
  return 0;
}

Lexeme lexemeAt(std::string_view text, size_t offset) {
  const std::string_view rest = text.substr(offset);
  if (const size_t length = lengthWhile(rest, isInWord); length > 0) {
    return {isDigit(rest.front()) ? Kind::number : Kind::word, rest.substr(0, length), offset, length};
  }
  for (const auto& [written, meant] : symbols) {
    if (rest.starts_with(written)) return {Kind::symbol, meant, offset, written.size()};
  }
  if (singleSymbols.contains(rest.front())) return {Kind::symbol, rest.substr(0, 1), offset, 1};
  const bool isAscii = static_cast<unsigned char>(rest.front()) < 0x80U;
  const size_t length = 1 + (isAscii ? 0 : lengthWhile(rest.substr(1), continuesCharacter));
  return {Kind::unknown, rest.substr(0, length), offset, length};
}

}  // namespace

std::vector<LexedLine> lex(std::string_view text) {
  std::vector<LexedLine> lines;
  size_t number = 1;
  bool startsLine = true;
  bool followsSemicolon = false;
  for (size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (const size_t blank = lengthOfBlank(rest); blank > 0) {
      at += blank;
    } else if (std::string_view(";\r\n").contains(rest.front())) {
      // A semicolon and the line break after it end one line.
      if (rest.front() == ';' || !followsSemicolon) ++number;
      followsSemicolon = rest.front() == ';';
      startsLine = true;
      at += rest.starts_with("\r\n") ? 2U : 1U;
    } else {
      const Lexeme lexeme = lexemeAt(text, at);
      const bool continues = !lines.empty() && (lexeme.text == "for" || lexeme.text == "if");
      if (startsLine && !continues) lines.push_back({{number, at}});
      startsLine = followsSemicolon = false;
      at += lexeme.length;
      lines.back().lexemes.push_back(lexeme);
      lines.back().line.length = at - lines.back().line.offset;
    }
  }
  for (auto& [line, lexemes] : lines) lexemes.push_back({.offset = line.offset + line.length});
  return lines;
}

std::optional<TextError> findExcess(std::string_view text) {
  const size_t characters =
      text.size() - static_cast<size_t>(std::ranges::count_if(text, continuesCharacter));
  if (characters <= longestText && text.size() <= 4 * longestText) return std::nullopt;
  return TextError{"The text has more than " + std::to_string(longestText) +
                   " characters, which is the limit"};
}

}  // namespace chipboard::lab
