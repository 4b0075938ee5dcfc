// What must hold after any sequence of actions.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "app/compose.hpp"
#include "app/games.hpp"
#include "app/keyboard.hpp"
#include "app/play.hpp"
#include "app/shown.hpp"
#include "draw/svg.hpp"
#include "helpers.hpp"
#include "lab/famous.hpp"
#include "lab/solved_session.hpp"
#include "tester/problems/random.hpp"

namespace chipboard {
namespace {

using Phase = Pointer::Phase;

class User {
 public:
  explicit User(std::uint64_t seed) : random_(seed) {
    const Game& game = *findGame(anyOf(allProblems())->id);
    Document document(game, anyCase(game));
    if (const ModeId id = anyOf(allModes); modeOf(id).isOfferedBy(document.start)) document.enterMode(id);
    Document famous(*findGame("lab"));
    famous.start = anyOf(lab::famousGames()).state();
    session.start(writeLink(random_.oneIn(4) ? famous : document));
    solveLab(session);
  }

  bool oneIn(int64_t chances) { return random_.oneIn(chances); }

  // Anything but these keys.
  void act(std::string_view barredKeys) {
    const Shown shown = session.shown();
    const Point piece = shown.camera.centerOf(anyOf(shown.mode().landmarks(shown)).cell);
    if (random_.oneIn(4)) {
      const Point from = random_.oneIn(2) ? anyPoint() : piece;
      session.point(Phase::down, {0, from, false, seconds_ += 1});
      session.point(Phase::up, {0, random_.oneIn(3) ? from : anyPoint(), false, seconds_});
    } else if (random_.oneIn(12)) {
      session.wheel(anyPoint(), static_cast<double>(random_.within({-3, 3})));
    } else if (random_.oneIn(12) && shown.game->format != nullptr) {
      session.apply(openCase(anyCase(*session.document().game)));
    } else if (const std::string key = anyOf(shortcutsOf(shown)).key; !isOneOf(key, barredKeys)) {
      session.pressKey(key);
    }
    solveLab(session);
    session.advance(1);
  }

  Session session;

 private:
  template <class Items>
  Items::value_type anyOf(const Items& items) {
    return items[static_cast<size_t>(random_.within({0, std::ssize(items) - 1}))];
  }
  Case anyCase(const Game& game) {
    return findProblem(game.id)->trials.random(random_, random_.oneIn(2) ? 12 : 1'000'000);
  }
  Point anyPoint() {
    return {static_cast<double>(random_.within({0, 800})), static_cast<double>(random_.within({0, 600}))};
  }

  Random random_;
  double seconds_ = 0;
};

// At rest, and without the pointer's traces or the tools for undo.
std::string pictureOf(Session session) {
  session.point(Phase::cancel, {});
  solveLab(session);
  session.apply(action::Autoplay{false});
  session.advance(1000);
  const Shown shown = session.shown();
  return writeSvg(composeFigure(shown, shown.bounds), Theme::light, shown.verdict + session.reason().text());
}

RC_GTEST_PROP(Session, ALinkOpensTheSendersPicture, (std::uint64_t seed)) {
  User user(seed);
  for (int i = 0; i < 12; ++i) {
    user.act("");
    const Document& sent = user.session.document();
    RC_LOG() << writeLink(sent) << '\n';
    // A hidden game to watch lists only the moves so far, and the Lab adds the rest once it is solved.
    Document received = documentOf(writeLink(sent));
    play::addComputerMoves(received, user.session.answerSource());
    RC_ASSERT(received == sent);
  }
  RC_ASSERT(pictureOf(sessionAt(writeLink(user.session.document()))) == pictureOf(user.session));
}

RC_GTEST_PROP(Session, HiddenStaysHidden, (std::uint64_t seed)) {
  User user(seed);
  const std::string first = writeLink(user.session.document());
  for (int i = 0; i < 3; ++i) user.act("v");
  user.session.pressKey("v");
  for (int i = 0; i < 12; ++i) {
    if (user.oneIn(8)) user.session.revisit(first, 0);
    if (user.oneIn(4)) user.session.pressKey("z");
    if (user.oneIn(6)) {
      // A look at another link, whose answers are shown.
      user.session.openLink(
          formatted("#chips?h=3&w=9876543{}&a=1,1&b=3,1{}", i, user.oneIn(2) ? "&lesson=1" : ""));
      user.session.pressKey("z");
    }
    user.act("v q u k a d");
    // Redo may return to that chapter, which was opened with its answers.
    if (user.session.document().study.isOpen()) user.session.pressKey("z");
    const Shown shown = user.session.shown();
    RC_ASSERT(!shown.answerSource && shown.layers.empty());
    RC_ASSERT(shown.answer.empty() || shown.verdict.starts_with("Game over"));
    RC_ASSERT(writeLink(user.session.document()).contains("answers=hidden"));
  }
}

// The undo history is kept here as a plain list of links.
RC_GTEST_PROP(Session, UndoRedoAndBackFindTheirSteps, (std::uint64_t seed)) {
  struct Entry {
    std::string link;
    int64_t number;
  };
  User user(seed);
  Session& session = user.session;
  const auto present = [&] { return Entry{writeLink(session.document()), session.history().number()}; };
  std::vector<Entry> entries{present()};
  size_t at = 0;
  for (int i = 0; i < 20; ++i) {
    if (user.oneIn(2)) {
      const bool goesBack = !user.oneIn(3);
      if (goesBack ? at == 0 : at + 1 == entries.size()) continue;
      at = goesBack ? at - 1 : at + 1;
      session.apply(action::Autoplay{false});
      if (user.oneIn(2)) {
        session.pressKey(goesBack ? "z" : "y");
      } else {
        session.revisit(entries[at].link, entries[at].number);
      }
      RC_ASSERT(present().link == entries[at].link);
    } else {
      user.act("z y v");
      if (present().number != entries[at].number) entries.resize(++at + 1);
      entries[at] = present();
    }
    RC_ASSERT(session.history().canUndo() == (at > 0) &&
              session.history().canRedo() == (at + 1 < entries.size()));
  }
}

}  // namespace
}  // namespace chipboard
