#include "app/session.hpp"

#include "app/compose.hpp"
#include "app/games.hpp"
#include "app/link.hpp"
#include "app/navigation.hpp"
#include "app/wording.hpp"
#include "judge/case_line.hpp"

namespace chipboard {
namespace {

constexpr double secondsInFlight = 0.18;
constexpr double secondsPerAutoplayMove = 0.6;
// A longer game takes several moves at a time, so that autoplay ends within about a minute.
constexpr int64_t mostAutoplaySteps = 100;

Document openingOf(const Game& game) { return {.game = &game, .start = game.panel.opening}; }

}  // namespace

Session::Session() : history_(openingOf(*allGames().front())), camera_(openingCamera(document(), bounds_)) {}

std::string Session::reason() const {
  std::vector<std::string> parts{mistakes_.remarkOn(shown()), reasonOf(shown())};
  if (probe_ && shown().game->explanation.tipJoinsReason && !shown().answersHidden) {
    parts.push_back(tipOf(shown(), *probe_) + '.');
  }
  std::erase(parts, "");
  return joined(parts, " ");
}

bool Session::reject(const Error& error) {
  error_ = error.message + '.';
  return false;
}

void Session::commit(Document next, bool continues) {
  if (next == document() || continues) {
    history_.amend(std::move(next));
  } else {
    history_.add(std::move(next));
    ++stepsTaken_;
  }
}

void Session::reportChange(const Document& before, bool keepsCamera) {
  const Document& now = document();
  error_.clear();
  announcement_ = describeChange(before, now);
  isAutoplaying_ = false;
  letGo();

  const bool isSamePicture = before.game == now.game && before.grid() == now.grid();
  if (!isSamePicture || before.mode != now.mode || before.step != now.step || !keepsCamera) probe_.reset();
  if (keepsCamera && isSamePicture) {
    followPieces(before);
  } else {
    camera_ = openingCamera(now, bounds_);
  }
  const bool isNearbyMove =
      isSamePicture && before.start == now.start && std::abs(before.step - now.step) <= 2;
  const bool isStillOnLine = drawnStep_ <= static_cast<double>(now.line.length());
  if (reducedMotion_ || !isNearbyMove || !isStillOnLine) drawnStep_ = static_cast<double>(now.step);
}

// Keeps a piece in view that was. One that was not stays out, or the view would jump between the players.
void Session::followPieces(const Document& before) {
  const std::vector<Landmark> were = landmarksOf(before);
  const std::vector<Landmark> are = landmarksOf(document());
  for (size_t i = 0; i < std::min(were.size(), are.size()); ++i) {
    if (!camera_.shows(were[i].cell) || camera_.shows(are[i].cell)) continue;
    camera_.reveal(are[i].cell);
    rememberView();
    return;
  }
}

bool Session::apply(const Action& action, bool continues) {
  const Document before = document();
  Result<Document> next = update(before, action);
  if (!next) return reject(next.error());
  commit(std::move(*next), continues);
  const bool isNewPosition =
      std::holds_alternative<action::Load>(action) || std::holds_alternative<action::OpenInSetup>(action);
  reportChange(before, !isNewPosition);
  return true;
}

bool Session::openText(std::string_view text) {
  if (looksLikeLink(text)) return openLink(text);
  const Result<Case> start = readCase(document().game->format, text);
  return start ? apply(action::Load{*start}) : reject(start.error());
}

bool Session::openLink(std::string_view link) {
  const Document before = document();
  Result<Document> next = link.empty() || link == "#" ? openingOf(*allGames().front()) : readLink(link);
  if (!next) return reject(next.error());
  commit(std::move(*next), false);
  reportChange(before, false);
  return true;
}

void Session::start(std::string_view link) {
  openLink(link);
  history_ = History(document());
  drawnStep_ = static_cast<double>(document().step);
  announcement_.clear();
}

void Session::switchGame(const Game& game) {
  const Document before = document();
  if (before.game == &game) return;
  std::erase_if(lastOfEachGame_, [&](const Document& last) { return last.game == before.game; });
  lastOfEachGame_.push_back(before);
  const auto last = std::ranges::find(lastOfEachGame_, &game, &Document::game);
  Document next = last == lastOfEachGame_.end() ? openingOf(game) : *last;
  next.answersHidden = before.answersHidden;
  commit(std::move(next), false);
  reportChange(before, false);
}

void Session::undo() {
  if (!history_.canUndo()) return announce("Nothing to undo.");
  const Document before = document();
  history_.undo();
  ++stepsTaken_;
  reportChange(before, false);
}

void Session::redo() {
  if (!history_.canRedo()) return announce("Nothing to redo.");
  const Document before = document();
  history_.redo();
  ++stepsTaken_;
  reportChange(before, false);
}

void Session::resize(Box bounds) {
  if (bounds == bounds_) return;
  bounds_ = bounds;
  camera_ = openingCamera(document(), bounds);
}

void Session::moveCamera(const std::function<void(Camera&)>& move) {
  move(camera_);
  rememberView();
}

void Session::rememberView() {
  Document next = document();
  next.view.reset();
  if (camera_.view() != openingCamera(next, bounds_).view()) next.view = camera_.view();
  history_.amend(std::move(next));
}

void Session::hold(std::optional<Document> preview) {
  isHolding_ = true;
  preview_ = std::move(preview);
}

void Session::letGo() {
  isHolding_ = false;
  preview_.reset();
}

void Session::activate(Cell cell) {
  const Document& now = document();
  if (now.mode == Mode::pairs) {
    if (const auto start = now.game->pairs->caseAt(now, cell)) apply(action::OpenInSetup{*start});
  } else if (now.mode == Mode::play) {
    const std::optional<Move> move = now.game->match->moveTo(now.state(), cell);
    if (move && now.isUsersTurn()) apply(action::Play{*move});
  } else if (isHolding_) {
    const action::Place place{shown().selected, cell};
    letGo();
    if (update(now, place)) apply(place);
  }
}

void Session::setAutoplay(bool on) {
  const Document& now = document();
  if (now.mode != Mode::play) return;
  if (on && now.game->match->legalMoves(now.state()).empty()) apply(action::GoTo{0}, true);
  isAutoplaying_ = on;
  secondsToNextMove_ = secondsPerAutoplayMove / 3;
  announce(on ? "Autoplay started." : "Autoplay stopped.");
}

bool Session::advance(double seconds) {
  secondsToNextMove_ -= seconds;
  if (isAutoplaying_ && secondsToNextMove_ <= 0) {
    const Match& match = *document().game->match;
    const int64_t length = document().line.length();
    const int64_t end = length + match.bestLength(document().stateAt(length));
    apply(action::GoTo{document().step + end / mostAutoplaySteps + 1}, true);
    isAutoplaying_ = document().step < end;
    secondsToNextMove_ = secondsPerAutoplayMove;
  }
  const auto step = static_cast<double>(document().step);
  const double stride = seconds / secondsInFlight;
  drawnStep_ = std::clamp(step, drawnStep_ - stride, drawnStep_ + stride);
  return isAutoplaying_ || drawnStep_ != step;
}

Scene Session::scene() const {
  const Document& now = shown();
  const double arrival = std::ceil(drawnStep_);
  const auto moves = static_cast<int64_t>(arrival);
  const Stage stage{now,   camera_, now.stateAt(moves), now.stateAt(moves - 1), 1 - (arrival - drawnStep_),
                    probe_};
  return compose(stage, bounds_, {mistakes_.cellsIn(now), isHolding_});
}

std::string Session::figure(Theme theme) const {
  return writeFigure(document(), camera_, bounds_, theme, mistakes_.cellsIn(document()));
}

}  // namespace chipboard
