// inputs/ holds the fuzzers' seeds, and every input with which they have found a fault.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "fuzz/checks.hpp"

namespace chipboard {
namespace {

void expectAllPass(const std::string& folder, std::string (*check)(std::string_view)) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(TESTS_FOLDER "/fuzz/inputs/" + folder)) {
    std::ostringstream bytes;
    bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    EXPECT_EQ(check(bytes.str()), "") << entry.path();
    ++files;
  }
  EXPECT_GT(files, 0);
}

TEST(KeptInputs, OfTheLinkReader) { expectAllPass("link", checks::linkReader); }
TEST(KeptInputs, OfTheRulesReader) { expectAllPass("rules", checks::rulesReader); }
TEST(KeptInputs, OfTheInputReader) { expectAllPass("input", checks::inputReader); }
TEST(KeptInputs, OfTheAnswerReader) { expectAllPass("answer", checks::answerReader); }
TEST(KeptInputs, OfTheReportReader) { expectAllPass("report", checks::reportReader); }

}  // namespace
}  // namespace chipboard
