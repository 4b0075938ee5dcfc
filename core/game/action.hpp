// All that the user can ask for. Gestures, controls and keys make these, and Session hands each to its owner.
#pragma once

#include <functional>
#include <variant>

#include "draw/camera.hpp"
#include "text/error.hpp"

namespace chipboard {

class AnyState;
struct Document;
struct Game;
class AnswerSource;

// A change to the document. It need not check that the position stays valid: update() does.
struct Edit {
  std::function<Result<>(Document&, const AnswerSource&)> change;
  bool keepsView = true;  // otherwise the picture starts afresh, as it does for a link
  bool startsAutoplay = false;
};

namespace action {

// What a game's own controls do. A game knows nothing of the document around its state.
struct ChangeStart {
  std::function<Result<AnyState>()> next;
  bool keepsView = true;
  // If the game has had a start that passes this test, the latest such takes the place of `next`.
  std::function<bool(const AnyState&)> recalls = {};
};
struct MoveCamera {
  Camera camera;
  bool isAnnounced = false;  // a screen reader is told what is then in view
};
struct MoveCursor {
  Cell cell;
};
struct SwitchGame {
  const Game* game;
};
struct Undo {};
struct Redo {};
struct Autoplay {
  bool isOn;
};
// Changes nothing, and only tells a screen reader why.
struct Announce {
  std::string text;
};

}  // namespace action

using Action =
    std::variant<Edit, action::ChangeStart, action::MoveCamera, action::MoveCursor, action::SwitchGame,
                 action::Undo, action::Redo, action::Autoplay, action::Announce>;

// Calls move(Camera&) on a copy of the camera, and makes the action that goes there.
action::MoveCamera movingCamera(Camera camera, const auto& move, bool isAnnounced = false) {
  move(camera);
  return {camera, isAnnounced};
}

}  // namespace chipboard
