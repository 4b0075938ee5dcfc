// Linked into each C++ program, whose streams it makes behave as GCC's do. The linker sends two things here
// first (see commands.js): sync_with_stdio, which libc++ ignores, and whole numbers, over each of which
// the compiler's libc++ takes microseconds. Unusual formats go on to the library.
#include <unistd.h>

#include <array>
#include <charconv>
#include <cstdio>
#include <iostream>
#include <limits>

namespace {

// It keeps no buffer of its own, so cin and scanf can be mixed.
class StandardInput : public std::streambuf {
 protected:
  int underflow() override { return std::ungetc(getc_unlocked(stdin), stdin); }
  int uflow() override { return last_ = getc_unlocked(stdin); }
  int pbackfail(int letter) override { return std::ungetc(letter == EOF ? last_ : letter, stdin); }

 private:
  int last_ = EOF;
};

// After sync_with_stdio(false), cin and cout each have one of these, which C's streams know nothing of.
class OwnBuffer : public std::streambuf {
 protected:
  int underflow() override {
    const ssize_t size = ::read(STDIN_FILENO, bytes_.data(), bytes_.size());
    if (size <= 0) return EOF;
    setg(bytes_.data(), bytes_.data(), bytes_.data() + size);
    return traits_type::to_int_type(bytes_.front());
  }

  int overflow(int letter) override {
    if (sync() != 0) return EOF;
    return letter == EOF ? 0 : sputc(traits_type::to_char_type(letter));
  }

  int sync() override {
    const ssize_t size = pptr() - pbase();
    const bool isWritten = size == 0 || ::write(STDOUT_FILENO, pbase(), static_cast<size_t>(size)) == size;
    setp(bytes_.data(), bytes_.data() + bytes_.size());
    return isWritten ? 0 : -1;
  }

 private:
  std::array<char, 8192> bytes_{};
};

bool isInSync = true;

// After the library has made cin, and before the program's globals.
[[gnu::constructor(101)]] void prepareStreams() {
  [[clang::no_destroy]] static StandardInput input;
  std::cin.rdbuf(&input);
  // The C library would send its first line at once, before it has seen that this is no terminal.
  static_cast<void>(std::setvbuf(stdout, nullptr, _IOFBF, BUFSIZ));
}

bool isDigit(int letter) { return letter >= '0' && letter <= '9'; }
bool isSpace(int letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

template <class Number>
std::istream& read(std::istream& in, Number& number, std::istream& (*usual)(std::istream&, Number&)) {
  constexpr auto plain = std::ios::dec | std::ios::skipws;
  const bool isPlain = (in.flags() & (std::ios::basefield | std::ios::skipws)) == plain;
  if (!in.good() || !isPlain) return usual(in, number);
  // While there is one buffer, flushing a tied cout would change nothing but the speed.
  if (!isInSync && in.tie() != nullptr) in.tie()->flush();
  std::streambuf& source = *in.rdbuf();
  int letter = source.sgetc();
  while (isSpace(letter)) letter = source.snextc();
  if (!isDigit(letter)) return usual(in, number);

  bool isTooLarge = false;
  for (number = 0; isDigit(letter); letter = source.snextc()) {
    isTooLarge |=
        __builtin_mul_overflow(number, 10, &number) || __builtin_add_overflow(number, letter - '0', &number);
  }
  if (isTooLarge) number = std::numeric_limits<Number>::max();
  if (isTooLarge) in.setstate(std::ios::failbit);
  if (letter == EOF) in.setstate(std::ios::eofbit);
  return in;
}

template <class Number>
std::ostream& write(std::ostream& out, Number number, std::ostream& (*usual)(std::ostream&, Number)) {
  if (out.width() != 0 || (out.flags() & (std::ios::basefield | std::ios::showpos)) != std::ios::dec) {
    return usual(out, number);
  }
  std::array<char, 24> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  return out.write(digits.data(), end - digits.data());
}

}  // namespace

bool syncWithStdio(bool wantsSync) asm("__wrap__ZNSt3__28ios_base15sync_with_stdioEb");
bool syncWithStdio(bool wantsSync) {
  if (wantsSync || !isInSync) return isInSync;
  [[clang::no_destroy]] static OwnBuffer input;
  [[clang::no_destroy]] static OwnBuffer output;
  std::cin.rdbuf(&input);
  std::cout.rdbuf(&output);
  isInSync = false;
  return true;
}

// The letter is the type's in mangled names.
#define EXTRACTOR "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER"
#define INSERTER "_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE"
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot have them
#define WRAP(letter, Number)                                                                        \
  std::istream& usualRead(std::istream&, Number&) asm("__real_" EXTRACTOR letter);                  \
  std::istream& quickRead(std::istream&, Number&) asm("__wrap_" EXTRACTOR letter);                  \
  std::istream& quickRead(std::istream& in, Number& number) { return read(in, number, usualRead); } \
  std::ostream& usualWrite(std::ostream&, Number) asm("__real_" INSERTER letter);                   \
  std::ostream& quickWrite(std::ostream&, Number) asm("__wrap_" INSERTER letter);                   \
  std::ostream& quickWrite(std::ostream& out, Number number) { return write(out, number, usualWrite); }
// NOLINTEND(bugprone-macro-parentheses)

WRAP("i", int)
WRAP("j", unsigned)
WRAP("x", long long)
WRAP("y", unsigned long long)
