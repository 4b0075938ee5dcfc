// The subcommands that solve a Lab link.
#include "app/link.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "lab/csv.hpp"
#include "lab/solving.hpp"
#include "lab/state.hpp"
#include "terminal.hpp"

namespace chipboard::cli {
namespace {

Result<lab::StartTable> solveLink(std::string_view link) {
  const Result<std::shared_ptr<const lab::State>> state = readLabLink(link);
  if (!state) return std::unexpected(state.error());
  SlowWork slow;
  return lab::solveStarts((*state)->request(), slow.whileSolving());
}

}  // namespace

Result<std::shared_ptr<const lab::State>> readLabLink(std::string_view link) {
  if (const std::string game = splitLink(link).game; !isOneOf(game, "lab")) {
    return refuse("In the link, the game is {}: it must be lab, as in #lab?h=8&w=8&alice=king",
                  excerpt(game));
  }
  const Result<Document> document = readLink(link);
  if (!document) return std::unexpected(document.error());
  noteIgnoredKey(link);
  return document->start.as<lab::State>();
}

Result<AnswerSource> answerSourceFor(const Document& document) {
  const std::shared_ptr<const lab::State> state = document.start.as<lab::State>();
  if (!state) return AnswerSource();
  SlowWork slow;
  const lab::Solved solved = lab::solveForMap(state->request(), slow.whileSolving());
  if (!solved) return std::unexpected(solved.error());
  return AnswerSource(*solved);
}

void noteIgnoredKey(std::string_view link) {
  const std::string key = ignoredKeyOf(link);
  if (!key.empty()) printError(formatted("the link's key {} has no effect", excerpt(key)));
}

Result<Status> table(const Arguments& arguments) {
  const Result<lab::StartTable> starts = solveLink(arguments.words[0]);
  if (!starts) return std::unexpected(starts.error());
  lab::CsvTable csv(*starts);
  SlowWork slow;
  std::string text;
  for (double share = 0; share < 1; text.clear()) {
    share = csv.appendPart(text);
    if (const Result<> printed = print(text); !printed) return fineIf(printed);
    if (!isOutputATerminal() && slow.isDue()) {
      showProgress(formatted("Writing the table: {}%", static_cast<int>(100 * share)));
    }
  }
  return Status::fine;
}

Result<Status> countLink(std::string_view link) {
  const Result<lab::StartTable> starts = solveLink(link);
  if (!starts) return std::unexpected(starts.error());
  const lab::Counts counts = starts->game->counts(starts->first);
  return printCounts(counts.alice, counts.bob, counts.draw);
}

}  // namespace chipboard::cli
