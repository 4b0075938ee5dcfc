#include "app/link.hpp"

#include "app/games.hpp"
#include "app/update.hpp"
#include "text/number.hpp"
#include "text/query.hpp"

namespace chipboard {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::array<std::string_view, 3> modeWords{"setup", "play", "pairs"};
constexpr std::array<std::string_view, 4> sideWords{"alice", "bob", "both", "watch"};
constexpr std::array<std::string_view, 2> answerWords{"shown", "hidden"};
constexpr std::string_view bestWord = "best";

std::string writeMoves(const Line& line) {
  std::vector<std::string> runs;
  for (const Line::Run& run : line.runs()) {
    runs.push_back(run.bestMoves > 0 ? say("{}{}", bestWord, run.bestMoves) : decimal(run.move));
  }
  return joined(runs, ",");
}

std::optional<int64_t> readHundredths(std::string_view text) {
  const size_t point = std::min(text.find('.'), text.size());
  const std::string fraction =
      (std::string(text.substr(std::min(point + 1, text.size()))) + "00").substr(0, 2);
  return point == 0 ? std::nullopt : readNumber(say("{}{}", text.substr(0, point), fraction));
}

class LinkReader {
 public:
  LinkReader(const Game& game, std::string_view keys) : game_(game), query_(keys) {}

  Result<Document> read() {
    readStart();
    readChoices();
    readView();
    if (!error_ && document_.mode == Mode::play) readLine();
    if (error_) return std::unexpected(*error_);
    addComputerMoves(document_);
    return document_;
  }

 private:
  // Only the first fault is kept, so the steps need not stop at it.
  void fail(std::string_view key, std::string_view cause) {
    if (!error_) {
      error_ = Error{say("In the link, {}={}: {}", key, excerpt(query_.find(key).value_or("")), cause)};
    }
  }

  int64_t readInteger(std::string_view key, Interval allowed, int64_t fallback) {
    const auto text = query_.find(key);
    const std::optional<int64_t> number = text ? readNumber(*text) : fallback;
    if (number && allowed.contains(*number)) return *number;
    fail(key, say("it must be a whole number from {} to {}", allowed.first, allowed.last));
    return fallback;
  }

  size_t readWord(std::string_view key, Words words) {
    const auto text = query_.find(key);
    if (!text) return 0;
    std::vector<std::string> allowed;
    for (const std::string_view word : words) {
      if (isOneOf(*text, word)) return allowed.size();
      allowed.push_back(lowerCase(word));
    }
    fail(key, say("it must be one of {}", joined(allowed, ", ")));
    return 0;
  }

  // Reads the fields that share a key, and returns how many they are.
  size_t readFields(size_t first) {
    const auto fields = game_.format.fields;
    const std::string_view key = fields[first].linkKey;
    std::vector<std::string> names;
    for (size_t i = first; i < fields.size() && fields[i].linkKey == key; ++i) {
      names.emplace_back(fields[i].name);
    }
    const std::string wanted = names.size() == 1 ? say("a whole number ({})", fields[first].meaning)
                                                 : say("the whole numbers {}", joined(names, ","));

    const auto text = query_.find(key);
    if (!text && !error_) error_ = Error{say("The link lacks {}=, which must be {}", key, wanted)};
    const std::vector<std::string_view> parts = splitAt(text.value_or(""), names.size() == 1 ? '&' : ',');
    for (size_t i = 0; i < names.size(); ++i) {
      const auto number = parts.size() == names.size() ? readNumber(trimmed(parts[i])) : std::nullopt;
      if (!number) fail(key, say("it must be {}", wanted));
      document_.start[first + i] = number.value_or(0);
    }
    return names.size();
  }

  void readStart() {
    const Format& format = game_.format;
    document_.start = game_.panel.opening;
    if (std::ranges::none_of(format.fields,
                             [this](const Field& field) { return query_.find(field.linkKey).has_value(); })) {
      return;
    }
    for (size_t field = 0; field < format.fields.size();) field += readFields(field);
    if (format.isValid(document_.start)) return;
    const Fault fault = findFault(format, document_.start);
    fail((fault.field == noField ? format.fields.back() : format.fields[fault.field]).linkKey, fault.message);
  }

  void readChoices() {
    document_.mode = static_cast<Mode>(readWord("mode", modeWords));
    if (!game_.has(document_.mode)) {
      fail("mode", say("{} has only {}", game_.id, game_.has(Mode::play) ? "setup and play" : "setup"));
    }
    std::vector<std::string_view> pieceNames;
    for (const Piece& piece : game_.panel.pieces) pieceNames.push_back(piece.name);
    document_.selected = readWord("pick", pieceNames);
    for (size_t i = 0; const Setting& setting : game_.panel.settings) {
      document_.settings[i++] = setting.linkWords.empty()
                                    ? readInteger(setting.linkKey, {0, setting.largest}, 0)
                                    : static_cast<int64_t>(readWord(setting.linkKey, setting.linkWords));
    }
    document_.answersHidden = readWord("answers", answerWords) != 0;
    document_.side = static_cast<Side>(readWord("side", sideWords));
  }

  void readView() {
    const auto text = query_.find("view");
    if (!text) return;
    std::vector<int64_t> values;
    for (const std::string_view part : splitAt(*text, ',')) {
      values.push_back(readHundredths(part).value_or(0));
    }
    if (values.size() == 4 && std::ranges::min(values) > 0 && std::ranges::max(values) < hugeNumber) {
      document_.view = View{values[0], values[1], values[2], values[3]};
    } else {
      fail(
          "view",
          "it must be four positive numbers: the centre's row and column, then the rows and columns in view");
    }
  }

  Result<> addRun(std::string_view text, State& state) {
    const Match& match = *game_.match;
    Line& line = document_.line;
    const bool isBest = text.starts_with(bestWord);
    const auto number = text == bestWord ? 1 : readNumber(text.substr(isBest ? bestWord.size() : 0));
    if (!number || (isBest && *number < 1)) {
      return refuse("Move {} is {}; it must be a {}, or best and a count", line.length() + 1, excerpt(text),
                    match.moveName);
    }
    if (isBest) {
      const int64_t left = match.bestLength(state);
      if (*number > left) {
        return refuse("Move {} ({}) is illegal: the game is over", line.length() + left + 1, excerpt(text));
      }
      line.addBest(*number);
      state = match.afterBest(state, *number);
      return {};
    }
    if (auto legal = checkMove(match, state, *number, line.length() + 1); !legal) return legal;
    line.add(match, state, *number);
    state = match.after(state, *number);
    if (line.runs().size() >= Line::mostRuns && line.runs().back().bestMoves == 0) {
      return refuse("It may list fewer than {} moves besides best ones", Line::mostRuns);
    }
    return {};
  }

  void readLine() {
    State state{document_.start};
    const std::string_view moves = query_.find("moves").value_or("");
    for (const std::string_view run : moves.empty() ? std::vector<std::string_view>() : splitAt(moves, ',')) {
      if (auto added = addRun(trimmed(run), state); !added) return fail("moves", added.error().message);
    }
    const int64_t listed = document_.line.length();
    if (document_.side == Side::watch) addComputerMoves(document_);
    document_.step = readInteger("step", {0, document_.line.length()}, listed);
  }

  const Game& game_;
  Query query_;
  Document document_{.game = &game_};
  std::optional<Error> error_;
};

}  // namespace

std::string writeLink(const Document& document) {
  const Game& game = *document.game;
  std::string link = say("#{}", game.id);
  const auto add = [&link](std::string_view key, const Printed& value) {
    link += say("{}{}={}", link.contains('?') ? "&" : "?", key, value);
  };
  const auto addWord = [&add](std::string_view key, Words words, auto choice) {
    if (static_cast<size_t>(choice) != 0) add(key, words[static_cast<size_t>(choice)]);
  };

  for (size_t i = 0; i < game.format.fields.size(); ++i) {
    if (i > 0 && game.format.fields[i].linkKey == game.format.fields[i - 1].linkKey) {
      link += say(",{}", document.start[i]);
    } else {
      add(game.format.fields[i].linkKey, document.start[i]);
    }
  }
  addWord("mode", modeWords, document.mode);
  if (document.selected != 0) add("pick", lowerCase(game.panel.pieces[document.selected].name));
  for (size_t i = 0; const Setting& setting : game.panel.settings) {
    const int64_t value = document.settings[i++];
    if (!setting.linkWords.empty()) addWord(setting.linkKey, setting.linkWords, value);
    if (setting.linkWords.empty() && value != 0) add(setting.linkKey, value);
  }
  addWord("answers", answerWords, document.answersHidden);
  addWord("side", sideWords, document.side);
  if (document.line.length() > 0) add("moves", writeMoves(document.line));
  if (document.step != document.line.length()) add("step", document.step);
  if (const auto& view = document.view) {
    add("view", say("{},{},{},{}", hundredths(view->centerRow), hundredths(view->centerColumn),
                    hundredths(view->rows), hundredths(view->columns)));
  }
  return link;
}

Result<Document> readLink(std::string_view link) {
  if (link.size() > longestLink) {
    return refuse("The link is too long: at most {} characters are allowed", longestLink);
  }
  std::string fragment(trimmed(link.substr(link.find('#') + 1)));
  // Some messengers encode the whole fragment.
  if (!fragment.contains('=')) fragment = percentDecoded(fragment);
  const std::string id = fragment.substr(0, fragment.find_first_of("?&"));
  const Game* game = findGame(id);
  if (game == nullptr) {
    return refuse("In the link, the game is {}: it must be one of {}", excerpt(id), gameIds());
  }
  return LinkReader(*game, std::string_view(fragment).substr(std::min(id.size() + 1, fragment.size())))
      .read();
}

bool looksLikeLink(std::string_view text) {
  text = trimmed(text);
  const bool isFragment = text.starts_with('#') && !readNumber(text.substr(1, 1));
  return isFragment || text.contains("://") || text.contains('?') ||
         findGame(text.substr(text.find('#') + 1)) != nullptr;
}

}  // namespace chipboard
