// What a mode decides. Each mode holds its own state, and has its update, gestures, controls and wording
// in its own files. The defaults are those of a picture in which nothing moves.
#pragma once

#include "app/action.hpp"
#include "app/control.hpp"
#include "game/game.hpp"

namespace chipboard {

struct Content;
struct Shown;

// A place that the user can jump to: a piece, or in Pairs the current pair.
struct Landmark {
  std::string_view name;
  Cell cell;
  std::optional<Player> owner = {};
};

struct Reason {
  std::vector<Step> steps = {};
  std::string remark = {};

  std::string text() const;
};

class Mode {
 public:
  // Its state.
  virtual void linkKeys(const Content& /*content*/, Keys& /*keys*/) {}
  // After every edit. `before` is the content that was edited.
  virtual void settle(const Content& /*content*/, const Content& /*before*/) {}
  // Drops what would give hidden answers away.
  virtual void conceal(const Content& /*content*/) {}
  // Forgets where the user is looking, which makes no undo step.
  virtual void rewind() {}
  virtual int64_t step() const { return 0; }
  virtual AnyState stateAt(const Content& content, int64_t step) const;

  // Its picture.
  virtual const Picture& picture(const Face& game) const = 0;
  virtual const Painter* painterOf(const Layer& layer) const = 0;
  virtual std::vector<Landmark> landmarks(const Content& content) const;
  virtual void openCamera(Camera& camera, Block focus) const { camera.open(focus); }
  // `drawnStep` trails the step while a move is in flight.
  virtual Stage stage(const Shown& shown, double drawnStep) const;
  virtual void paintOver(Scene& /*scene*/, const Shown& /*shown*/) const {}
  // The start that a cell stands for.
  virtual std::optional<AnyState> startAt(const Shown& /*shown*/, Cell /*cell*/) const { return {}; }

  // Its gestures.
  virtual bool canDrag(const Shown& /*shown*/, size_t /*piece*/) const { return false; }
  // What to show while the piece is dragged over this cell.
  virtual std::optional<Edit> carry(const Shown& /*shown*/, size_t /*piece*/, Cell /*cell*/) const {
    return {};
  }
  // What a click on the cell does, or dropping the piece in hand there.
  virtual std::optional<Action> choose(const Shown& shown, Cell cell, std::optional<size_t> held) const = 0;
  // A cell that is drawn larger than it is, as in Painter.
  virtual std::optional<Cell> hit(const Shown& /*shown*/, Point /*point*/) const { return {}; }

  // Its controls.
  virtual std::vector<Control> controls(const Shown& /*shown*/) const { return {}; }
  // What a clicker's button does: a step back or forward through the reason or the moves.
  virtual std::optional<Edit> turnPage(const Shown& /*shown*/, int /*by*/) const { return {}; }
  virtual std::vector<Shortcut> shortcuts(const Shown& shown) const = 0;
  // What typed text does, unless it is a position or a link.
  virtual std::optional<Action> read(const Shown& /*shown*/, std::string_view /*text*/) const { return {}; }
  // What may be typed, if that deserves a field of its own: "guess".
  virtual std::string typedName(const Shown& /*shown*/) const { return {}; }

  // Its wording. A finished game's result is no secret.
  virtual bool isOver(const Content& /*content*/) const { return false; }
  virtual std::string beforeVerdict(const Content& /*content*/) const { return {}; }
  // Whether each step of the reason has a part of the proof to light.
  virtual bool hasSteps(const Content& content) const { return !isOver(content); }
  virtual Reason reason(const Shown& shown, const Answers& answers) const = 0;
  virtual std::string hint(const Shown& shown) const = 0;
  // About a cell of the picture; empty if there is nothing to say.
  virtual std::string tip(const Shown& shown, Cell cell) const = 0;
  virtual std::vector<std::string> describeChange(const Shown& /*before*/, const Shown& /*after*/) const {
    return {};
  }

  bool operator==(const Mode&) const = default;

 protected:
  ~Mode() = default;
};

}  // namespace chipboard
