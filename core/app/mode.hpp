// A mode decides what the pointer and the keys do, which controls there are, and what the page says. It holds
// no state: that is all in the Document, which names its mode by id. The defaults are those of a picture in
// which nothing can be moved.
#pragma once

#include "app/document.hpp"

namespace chipboard {

struct Shown;

// A place that the user can jump to: a piece, or in Every start the current pair.
struct Landmark {
  std::string_view name;
  Cell cell;
  std::optional<Player> owner = {};
};

struct Conclusion {
  std::string answer;
  std::string sentence;
};

struct Reason {
  std::vector<ReasonStep> steps = {};
  std::string remark = {};  // is on show while Why is closed

  std::string text() const;
};

// A run of pictures, which a GIF shows.
struct Film {
  int64_t frame = 0;  // the one on show
  int64_t last = 0;
  std::function<Edit(int64_t frame)> goTo;
};

class Mode {
 public:
  // For scripts and style sheets.
  virtual std::string_view id() const = 0;
  // On its tab.
  virtual std::string_view label() const = 0;
  virtual bool isOfferedBy(const AnyState& state) const = 0;

  // Its picture.
  virtual std::optional<Film> film(const Content& /*content*/, const AnswerSource& /*answerSource*/) const {
    return {};
  }
  virtual std::vector<Landmark> landmarks(const Content& content) const;
  // The cells that the user must press next, which stay in view and uncovered.
  virtual std::optional<Block> targets(const Content& /*content*/) const { return {}; }
  // Until the user moves the camera.
  virtual void openCamera(Camera& camera, const Content& content) const;
  virtual void paintOver(Scene& /*scene*/, const Shown& /*shown*/) const {}
  // The start that a cell stands for.
  virtual std::optional<AnyState> startAt(const Shown& /*shown*/, Cell /*cell*/) const { return {}; }
  // The start that a small board beside the picture plays.
  virtual std::optional<AnyState> insetStart(const Shown& /*shown*/) const { return {}; }

  // Its gestures.
  virtual bool canDrag(const Shown& /*shown*/, size_t /*piece*/) const { return false; }
  // What to show while the piece is dragged over this cell.
  virtual std::optional<Edit> previewDrag(const Shown& /*shown*/, size_t /*piece*/, Cell /*cell*/) const {
    return {};
  }
  // What a click on the cell does, or dropping the piece in hand there.
  virtual std::optional<Action> choose(const Shown& shown, Cell cell, std::optional<size_t> held) const = 0;
  // Whether a drag over the board paints, and does not pan. If so, what a stroke through these cells does.
  virtual bool paints(const Shown& /*shown*/) const { return false; }
  virtual std::optional<Edit> stroke(const Shown& /*shown*/, std::span<const Cell> /*cells*/) const {
    return {};
  }
  // The cell at a point, where one that can be chosen is drawn larger than it is.
  virtual std::optional<Cell> hit(const Shown& /*shown*/, Point /*point*/) const { return {}; }

  // Its controls and keys.
  virtual std::vector<Control> controls(const Shown& /*shown*/) const { return {}; }
  // Buttons that stand beside Why?.
  virtual std::vector<Option> offers(const Shown& /*shown*/) const { return {}; }
  virtual std::vector<Shortcut> shortcuts(const Shown& shown) const = 0;
  // What Page Up (-1) or Page Down (1) does while Why is closed. A presenter's clicker sends those keys.
  virtual std::optional<Edit> turnPage(const Shown& /*shown*/, int /*by*/) const { return {}; }
  // What typed text does, unless it is a position or a link.
  virtual std::optional<Action> readTyped(const Shown& /*shown*/, std::string_view /*text*/) const {
    return {};
  }

  // Its wording. reason() is only called when `shown` has an answer source.
  virtual Conclusion verdict(const Content& /*content*/, const GameAnswers& answers) const {
    return {answers.answer(), answers.verdict()};
  }
  virtual Reason reason(const Shown& shown, const AnswerSource& answerSource) const = 0;
  virtual std::string question(const Shown& shown) const = 0;
  // One thing to try, with the pointer and with the keys.
  virtual std::string hint(const Shown& shown) const = 0;
  virtual std::string keyHint(const Shown& shown) const = 0;
  // About a cell of the picture; empty if there is nothing to say.
  virtual std::string tip(const Shown& shown, Cell cell) const = 0;

 protected:
  ~Mode() = default;
};

const Mode& mapMode();
const Mode& playMode();
const Mode& everyStartMode();

inline constexpr std::array allModes{ModeId::map, ModeId::play, ModeId::everyStart};
const Mode& modeOf(ModeId id);

}  // namespace chipboard
