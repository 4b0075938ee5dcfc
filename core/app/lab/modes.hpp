// The Lab's modes are the usual ones, with more to press and to paint.
#pragma once

#include "app/shown.hpp"
#include "lab/game.hpp"

namespace chipboard::lab {

const Mode& labMap();
const Mode& labPlay();
const Mode& labEveryStart();

// The content must be the Lab's.
inline const State& startOf(const Content& content) { return *content.start.as<State>(); }
// Nothing unless the solver has this state's table.
std::optional<Answers> answersFor(const State& state, const std::optional<Solver>& solver);

// Hands everything on to the usual mode of its id, and adds what all three have in the Lab.
class LabMode : public Mode {
 public:
  constexpr explicit LabMode(ModeId id) : id_(id) {}

  void forgetLook(Content& content) const override;
  std::vector<Control> controls(const Shown& shown) const override;
  std::optional<Action> readTyped(const Shown& shown, std::string_view text) const override;

  std::string_view label() const override { return usual().label(); }
  bool isOfferedBy(const AnyState& state) const override { return usual().isOfferedBy(state); }
  bool endsGame(const Content& content, int64_t moves) const override {
    return usual().endsGame(content, moves);
  }
  std::optional<Film> film(const Content& content, const Solver& solver) const override {
    return usual().film(content, solver);
  }
  std::vector<Landmark> landmarks(const Content& content) const override {
    return usual().landmarks(content);
  }
  std::optional<Block> targets(const Content& content) const override { return usual().targets(content); }
  void openCamera(Camera& camera, const Content& content) const override {
    usual().openCamera(camera, content);
  }
  void paintOver(Scene& scene, const Shown& shown) const override { usual().paintOver(scene, shown); }
  std::optional<AnyState> startAt(const Shown& shown, Cell cell) const override {
    return usual().startAt(shown, cell);
  }
  bool canDrag(const Shown& shown, size_t piece) const override { return usual().canDrag(shown, piece); }
  std::optional<Edit> previewDrag(const Shown& shown, size_t piece, Cell cell) const override {
    return usual().previewDrag(shown, piece, cell);
  }
  std::optional<Action> choose(const Shown& shown, Cell cell, std::optional<size_t> held) const override {
    return usual().choose(shown, cell, held);
  }
  std::optional<Cell> hit(const Shown& shown, Point point) const override {
    return usual().hit(shown, point);
  }
  std::vector<Option> offers(const Shown& shown) const override { return usual().offers(shown); }
  std::vector<Shortcut> shortcuts(const Shown& shown) const override { return usual().shortcuts(shown); }
  std::optional<Edit> turnPage(const Shown& shown, int by) const override {
    return usual().turnPage(shown, by);
  }
  Reason reason(const Shown& shown, const Solver& solver) const override {
    return usual().reason(shown, solver);
  }
  std::string question(const Shown& shown) const override { return usual().question(shown); }
  std::string hint(const Shown& shown) const override { return usual().hint(shown); }
  std::string keyHint(const Shown& shown) const override { return usual().keyHint(shown); }
  std::string tip(const Shown& shown, Cell cell) const override { return usual().tip(shown, cell); }

 protected:
  ~LabMode() = default;
  const Mode& usual() const { return modeOf(id_); }

 private:
  ModeId id_;
};

}  // namespace chipboard::lab
