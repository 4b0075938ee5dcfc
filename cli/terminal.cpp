#include "terminal.hpp"

#include <unistd.h>

#include <cstdio>

#include "files.hpp"
#include "page_link.hpp"
#include "tester/report/printable.hpp"
#include "text/format.hpp"

namespace chipboard::cli {
namespace {

bool isTerminal(int descriptor) { return isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

// If standard error fails, there is nowhere left to say so.
void printAside(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

}  // namespace

std::string styled(std::string_view text, Style style) {
  static const bool hasColor = isTerminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
  constexpr std::array codes{1, 31, 32};  // in the order of Style
  return hasColor ? formatted("\x1B[{}m{}\x1B[0m", codes[static_cast<size_t>(style)], text)
                  : std::string(text);
}

Medium terminalMedium(const std::string& baseUrl) {
  return {[&baseUrl](std::string_view fragment) { return pageLink(fragment, baseUrl); }, styled};
}

void showProgress(std::string_view text) {
  if (isTerminal(STDERR_FILENO)) printAside(formatted("\r\x1B[K{}", text));
}

void printError(std::string_view message) {
  printAside(formatted("chipboard: {}\n", printableText(message)));
}

bool isOutputATerminal() { return isTerminal(STDOUT_FILENO); }

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory could throw.
SlowWork::~SlowWork() {
  if (hasShown_) showProgress({});
}

bool SlowWork::isDue() {
  const auto now = std::chrono::steady_clock::now();
  if (now < dueAt_) return false;
  dueAt_ = now + std::chrono::milliseconds(100);
  hasShown_ = true;
  return true;
}

lab::OnWork SlowWork::whileSolving() {
  return [this](lab::Work work) {
    if (isDue()) showProgress("Solving: " + work.describe());
    return true;
  };
}

}  // namespace chipboard::cli
