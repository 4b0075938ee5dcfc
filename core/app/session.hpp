// One user at one board: the document with its history, the camera, and what is only passing.
// It knows nothing of ImGui or the browser, so tests drive it directly.
#pragma once

#include <functional>
#include <utility>

#include "app/history.hpp"
#include "app/mistakes.hpp"
#include "app/update.hpp"

namespace chipboard {

class Session {
 public:
  Session();

  const Document& document() const { return history_.current(); }
  // The document as it would be if the piece in hand were dropped now.
  const Document& shown() const { return preview_ ? *preview_ : document(); }
  const History& history() const { return history_; }
  const Camera& camera() const { return camera_; }
  // Grows with each change that deserves an entry in the browser's history.
  int64_t stepsTaken() const { return stepsTaken_; }
  const std::string& error() const { return error_; }
  // What a screen reader has yet to hear.
  std::string takeAnnouncement() { return std::exchange(announcement_, {}); }
  std::string reason() const;

  // False if the action was refused. With `continues`, it extends the last undo step, as a held key does.
  bool apply(const Action& action, bool continues = false);
  // Opens a link, or a judge's line in the current game.
  bool openText(std::string_view text);
  bool openLink(std::string_view link);
  // Opens the first link, which undo cannot go back from.
  void start(std::string_view link);
  void switchGame(const Game& game);
  void undo();
  void redo();
  void announce(std::string text) { announcement_ = std::move(text); }

  void resize(Box bounds);
  void moveCamera(const std::function<void(Camera&)>& move);

  // The selected piece is in hand: dragged, or clicked and waiting for the second click.
  bool isHolding() const { return isHolding_; }
  void hold(std::optional<Document> preview);
  void letGo();
  std::optional<Cell> probe() const { return probe_; }
  void setProbe(std::optional<Cell> cell) { probe_ = cell; }
  // Does what a click on the cell does: drops the piece in hand, plays the move or opens the pair.
  void activate(Cell cell);
  void setMistakes(Mistakes mistakes) { mistakes_ = std::move(mistakes); }

  bool isAutoplaying() const { return isAutoplaying_; }
  void setAutoplay(bool on);
  void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
  // Lets time pass, and returns whether anything is still moving.
  bool advance(double seconds);

  Scene scene() const;
  // The same without the pointer's traces.
  std::string figure(Theme theme) const;

 private:
  void commit(Document next, bool continues);
  void reportChange(const Document& before, bool keepsCamera);
  void followPieces(const Document& before);
  void rememberView();
  bool reject(const Error& error);

  History history_;
  std::vector<Document> lastOfEachGame_;
  int64_t stepsTaken_ = 0;
  std::string error_;
  std::string announcement_;

  Box bounds_{0, 0, 800, 600};
  Camera camera_;

  bool isHolding_ = false;
  std::optional<Document> preview_;
  std::optional<Cell> probe_;
  Mistakes mistakes_;

  double drawnStep_ = 0;  // trails the document's step while a move is in flight
  bool reducedMotion_ = false;
  bool isAutoplaying_ = false;
  double secondsToNextMove_ = 0;
};

}  // namespace chipboard
