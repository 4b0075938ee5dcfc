#include "app/link.hpp"

#include "app/games.hpp"
#include "app/play.hpp"
#include "app/shown.hpp"
#include "text/number.hpp"

namespace chipboard {
namespace {

std::optional<int64_t> readHundredths(std::string_view text) {
  const size_t point = std::min(text.find('.'), text.size());
  const std::string fraction =
      (std::string(text.substr(std::min(point + 1, text.size()))) + "00").substr(0, 2);
  return point == 0 ? std::nullopt : readNumber(formatted("{}{}", text.substr(0, point), fraction));
}

// Neighbouring fields with one key are written together, as in a=2,2.
Result<> caseKeys(LinkKeys& keys, const Format& format, Case& numbers) {
  for (size_t first = 0; first < format.fields.size();) {
    const Field& field = format.fields[first];
    std::vector<std::string> names;
    std::vector<int64_t> values;
    for (size_t i = first; i < format.fields.size() && format.fields[i].linkKey == field.linkKey; ++i) {
      names.emplace_back(format.fields[i].name);
      values.push_back(numbers[i]);
    }
    const std::string wanted = names.size() == 1 ? formatted("a whole number ({})", field.meaning)
                                                 : formatted("the whole numbers {}", joined(names, ","));
    if (keys.isReading() && !keys.has(field.linkKey)) {
      return refuse("The link lacks {}=, which must be {}", field.linkKey, wanted);
    }
    keys.numbers(field.linkKey, values, wanted);
    if (values.size() != names.size()) keys.fail(field.linkKey, formatted("it must be {}", wanted));
    values.resize(names.size());
    for (const int64_t value : values) numbers[first++] = value;
  }
  return {};
}

constexpr std::string_view modeWords = "setup play pairs";

// A game for two without Every start has all its starts on the map.
void settleMode(LinkKeys& keys, Document& document) {
  if (document.mode().isOfferedBy(document.start)) return;
  if (document.start.match()) return document.enterMode(ModeId::map);
  std::vector<std::string> offered;
  for (const ModeId id : allModes) {
    if (modeOf(id).isOfferedBy(document.start)) {
      offered.emplace_back(splitAt(modeWords, ' ')[static_cast<size_t>(id)]);
    }
  }
  keys.fail("mode", formatted("{} has only {}", document.game->id, joined(offered, " and ")));
}

// The reason may not be known yet, so show() ignores a step that it turns out not to have.
void whyKey(LinkKeys& keys, int& openStep) {
  int64_t step = openStep;
  keys.number("why", step, {0, 999});
  openStep = static_cast<int>(step);
}

void roundKey(LinkKeys& keys, std::optional<int64_t>& round) {
  constexpr int64_t none = -1;
  int64_t number = round.value_or(none);
  keys.number("round", number, {0, 999'999'999}, none);
  if (number != none) round = number;
}

// A fault is blamed on the key that holds its field.
void refuseInvalidStart(LinkKeys& keys, const Document& document) {
  const std::optional<Fault> fault = document.start->fault();
  if (!fault) return;
  const Format* format = document.game->format;
  if (format == nullptr) return keys.fail(fault->message);
  keys.fail(format->fields[std::min(fault->field, format->fields.size() - 1)].linkKey, fault->message);
}

void viewKey(LinkKeys& keys, std::optional<View>& view) {
  const std::string text = keys.text(
      "view", view ? formatted("{},{},{},{}", hundredths(view->centerRow), hundredths(view->centerColumn),
                               hundredths(view->rows), hundredths(view->columns))
                   : "");
  if (!keys.has("view")) return;
  std::vector<int64_t> values;
  for (const std::string_view part : splitAt(text, ',')) values.push_back(readHundredths(part).value_or(0));
  if (values.size() == 4 && std::ranges::min(values) > 0 && std::ranges::max(values) < hugeNumber) {
    view = View{values[0], values[1], values[2], values[3]};
  } else {
    keys.fail(
        "view",
        "it must be four positive numbers: the centre's row and column, then the rows and columns in view");
  }
}

// The map is on unless the link says otherwise, and the proof is on if the map is not.
void layerKeys(LinkKeys& keys, Document& document) {
  for (unsigned bit = 1; const Layer& layer : document.game->layers) {
    const bool isMapOn = (document.layersOn >> mapIndex & 1U) != 0;
    const bool isUsuallyOn = layer.kind == Layer::Kind::map || (layer.kind == Layer::Kind::proof && !isMapOn);
    bool isUnusual = !keys.isReading() && ((document.layersOn & bit) != 0) != isUsuallyOn;
    keys.word(layer.linkKey, isUnusual, isUsuallyOn ? "on off" : "off on");
    document.layersOn = isUnusual != isUsuallyOn ? document.layersOn | bit : document.layersOn & ~bit;
    bit *= 2;
  }
}

void uncoveredKey(LinkKeys& keys, Document& document) {
  std::vector<std::string> all;
  std::vector<std::string> uncovered;
  for (const Layer& layer : document.game->layers) {
    if ((document.uncoveredLayers >> all.size() & 1U) != 0) uncovered.emplace_back(layer.linkKey);
    all.emplace_back(layer.linkKey);
  }
  const std::string given = lowerCase(keys.text("show", joined(uncovered, ",")));
  for (const std::string_view word : splitAt(given, ',')) {
    const auto found = std::ranges::find(all, word);
    if (found == all.end()) return keys.fail("show", formatted("it must list some of {}", joined(all, ", ")));
    document.uncoveredLayers |= 1U << (found - all.begin());
  }
}

// As those of a sum are, which its game cannot list.
bool hasNumberedPieces(const Document& document) {
  return document.pieces().size() > 1 && document.pieces().front().name != document.game->pieces.front().name;
}

// All but the judge's case, in the order in which it is written.
void otherKeys(LinkKeys& keys, Document& document) {
  const Game& game = *document.game;
  keys.word("mode", document.modeId, modeWords);
  size_t picked = hasNumberedPieces(document) ? 0 : document.selectedPiece;
  keys.word("pick", picked, lowerCase(joined(mapped(game.pieces, &Piece::name), " ")));
  document.start = document.start->withLinkKeys(keys, document.modeId);
  if (hasNumberedPieces(document)) {
    auto number = static_cast<int64_t>(document.selectedPiece) + 1;
    keys.number("piece", number, {1, std::ssize(document.pieces())}, 1);
    picked = static_cast<size_t>(number - 1);
  }
  document.selectedPiece = picked;
  settleMode(keys, document);
  if (document.grid().isHeap) keys.number("width", document.rowLength, {1, longestRow});
  if (document.selectedPiece >= document.pieces().size()) document.selectedPiece = 0;
  if (document.start->hasRounds()) roundKey(keys, document.round);
  layerKeys(keys, document);
  keys.word("answers", document.answersHidden, "shown hidden");
  if (document.answersHidden) uncoveredKey(keys, document);
  whyKey(keys, document.openStep);
  keys.word("side", document.side, "alice bob both watch");
  refuseInvalidStart(keys, document);
  if (!keys.error() && document.modeId == ModeId::play) play::linkKeys(keys, document);
  viewKey(keys, document.view);
  keys.number("lesson", document.study.lesson, {1, 999});
  keys.number("practice", document.study.practice, {1, 999'999'999});
  keys.number("question", document.study.question, {1, 999}, 1);
  // Other games leave their position out. One without a format needs those keys for its rules.
  if (game.format == nullptr) keys.word("fresh", document.study.awaitsPosition, "off on");
}

Result<Document> readKeys(const Game& game, LinkKeys& keys) {
  Document document(game);
  const auto isGiven = [&](const Field& field) { return keys.has(field.linkKey); };
  // A game without a judge's format reads its position with its other keys.
  const bool hasPosition = game.format == nullptr || std::ranges::any_of(game.format->fields, isGiven);
  if (hasPosition && game.format != nullptr) {
    Case numbers{};
    if (auto read = caseKeys(keys, *game.format, numbers); !read) return std::unexpected(read.error());
    document = Document(game, numbers);
  }
  otherKeys(keys, document);
  if (keys.error()) return std::unexpected(*keys.error());
  Study& study = document.study;
  const bool lacksPosition = game.format != nullptr
                                 ? !hasPosition
                                 : std::ranges::none_of(splitAt(game.positionKeys, ' '),
                                                        [&](std::string_view key) { return keys.has(key); });
  study.awaitsPosition = study.isOpen() && (study.awaitsPosition || lacksPosition);
  // Beside a position, an unknown key may be a later release's. Without one, it was meant to be the position.
  if (const std::string unknown = keys.firstUnknown(); !hasPosition && !unknown.empty()) {
    return refuse("The link has the unknown key {} and no position; one looks like {}", excerpt(unknown),
                  writeLink(Document(game)));
  }
  return document;
}

}  // namespace

bool isTooLong(std::string_view link) {
  return link.size() > 3 * longestLink || percentDecoded(link).size() > longestLink;
}

std::string writeLink(const Document& document) {
  Document told = concealed(document);
  LinkKeys keys;
  if (told.game->format != nullptr && !told.study.awaitsPosition) {
    Case numbers = told.start.judgesCase()->toCase();
    std::ignore = caseKeys(keys, *told.game->format, numbers);
  }
  otherKeys(keys, told);
  return formatted("#{}{}", told.game->id, keys.written());
}

std::string writeSharedLink(const Document& document) {
  const Study& study = document.study;
  if (study.practice == 0 || study.lesson > 0) return writeLink(document);
  Document opening(*document.game);
  opening.study = {.practice = study.practice, .awaitsPosition = true};
  if (document.game->format == nullptr) {
    opening.start = document.start;
    opening.hideAnswers(true);
  }
  return writeLink(opening);
}

Result<Document> readLink(std::string_view link, GameList games) {
  if (isTooLong(link)) {
    return refuse("The link is too long: at most {} characters are allowed", longestLink);
  }
  const Fragment fragment = splitLink(link);
  if (fragment.game.empty() && fragment.query.empty()) return Document(*games.front());
  const Game* game = findGame(fragment.game, games);
  if (game == nullptr) {
    return refuse("In the link, the game is {}: it must be one of {}", excerpt(fragment.game),
                  gameIds(games));
  }
  LinkKeys keys(fragment.query);
  return readKeys(*game, keys);
}

std::string ignoredKeyOf(std::string_view link) {
  const Fragment fragment = splitLink(link);
  const Game* game = findGame(fragment.game);
  LinkKeys keys(fragment.query);
  return game != nullptr && readKeys(*game, keys) ? keys.firstUnknown() : "";
}

bool looksLikeLink(std::string_view text) {
  text = trimmed(text);
  const std::string_view fragment = text.substr(text.find('#') + 1);
  const bool isFragment = text.starts_with('#') && !readNumber(text.substr(1, 1));
  return isFragment || text.contains("://") ||
         findGame(fragment.substr(0, fragment.find_first_of("?&%"))) != nullptr;
}

}  // namespace chipboard
