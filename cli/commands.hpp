// The subcommands, after their arguments are parsed. Each returns the exit status.
#pragma once

#include <string>
#include <vector>

#include "app/compose.hpp"
#include "app/document.hpp"
#include "lab/state.hpp"
#include "tester/generate.hpp"
#include "text/error.hpp"

namespace chipboard::cli {

enum class Status : std::uint8_t { fine, wrongAnswer, badInput };

inline Result<Status> fineIf(const Result<>& done) {
  if (!done) return std::unexpected(done.error());
  return Status::fine;
}

struct Arguments {
  std::shared_ptr<const Problem> problem;
  std::string input = "-";
  std::string output = "-";
  bool hasOutput = false;
  bool wholeCases = false;
  std::vector<std::string> words;  // numbers, a link, or the command to test
  std::string link;                // in place of a game
  std::string baseUrl;
  std::string language;  // of the program to write, if one is wanted
  bool json = false;
  size_t limit = 20;
  Pack pack = Pack::small;
  std::uint64_t seed = 0;
  std::optional<int64_t> rounds;
  std::optional<double> budget;
  std::optional<double> timeout;
  std::string savePath;
  bool dark = false;
  bool white = false;
  bool noPieces = false;
  std::string title;
  int width = static_cast<int>(figureBounds.right);
  int height = static_cast<int>(figureBounds.bottom);
};

Result<Status> solve(const Arguments& arguments);
Result<Status> check(const Arguments& arguments);
Result<Status> stress(const Arguments& arguments);
Result<Status> gen(const Arguments& arguments);
Result<Status> explain(const Arguments& arguments);
Result<Status> count(const Arguments& arguments);
Result<Status> table(const Arguments& arguments);
Result<Status> formula(const Arguments& arguments);
Result<Status> render(const Arguments& arguments);

// With the table that the document's game needs, if it needs one.
Result<AnswerSource> answerSourceFor(const Document& document);
Result<std::shared_ptr<const lab::State>> readLabLink(std::string_view link);
// The Lab's links are often typed, and a misspelt key would silently give another game's answers.
void noteIgnoredKey(std::string_view link);
// The parts of `count`.
Result<Status> countLink(std::string_view link);
Result<Status> printCounts(Wide alice, Wide bob, Wide draw);

}  // namespace chipboard::cli
