// Colour and progress, which only a terminal gets.
#pragma once

#include <chrono>
#include <string>

#include "lab/solving.hpp"
#include "tester/report/medium.hpp"

namespace chipboard::cli {

// For standard output. NO_COLOR turns it off.
std::string styled(std::string_view text, Style style);
// For reports on standard output, with links to the page at this address, which must outlive it.
Medium terminalMedium(const std::string& baseUrl);
// Replaces the last progress line on standard error. Empty text clears it.
void showProgress(std::string_view text);
void printError(std::string_view message);
bool isOutputATerminal();

// Work shows its progress once it has taken a second. The line goes with this.
class SlowWork {
 public:
  SlowWork() = default;
  SlowWork(const SlowWork&) = delete;
  SlowWork& operator=(const SlowWork&) = delete;
  ~SlowWork();

  // Whether it is time for another line.
  bool isDue();
  lab::OnWork whileSolving();

 private:
  std::chrono::steady_clock::time_point dueAt_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  bool hasShown_ = false;
};

}  // namespace chipboard::cli
