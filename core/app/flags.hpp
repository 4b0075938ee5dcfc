// Where the user's program is wrong, on the board. The judge's module has the program's answers. The board
// asks it for those of the starts in view, and keeps a copy.
#pragma once

#include <map>

#include "app/shown.hpp"

namespace chipboard {

// What a program said on the starts that the board asked about.
struct ProgramAnswers {
  std::vector<Case> answered;
  std::vector<Answer> given;  // these two have one for each of those
  std::vector<Answer> expected;
  std::vector<Case> untested;
  std::vector<std::string> words;  // for the answers, unless they are numbers

  void add(const Format& format, const Case& start, std::optional<Answer> answer) {
    if (words.empty()) words.assign(format.answerWords.begin(), format.answerWords.end());
    (answer ? answered : untested).push_back(start);
    if (!answer) return;
    given.push_back(*answer);
    expected.push_back(format.solve(start));
  }
};

class Flags {
 public:
  // Of a program for this game. Without one there are no flags.
  explicit Flags(const Game* game = nullptr) : game_(game) {}

  // The starts in view whose answers have yet to be asked for. The present one is first, and the others
  // follow by their distance from it.
  std::vector<Case> lacking(const Shown& shown) const;
  void add(const ProgramAnswers& answers);

  void paint(Scene& scene, const Shown& shown) const;
  void write(Diagram& diagram, const Shown& shown) const;
  // "Your program answered Bob here. ", or nothing.
  std::string remarkOn(const Shown& shown) const;

 private:
  enum class Grade : std::uint8_t { right, wrong, untested, lacking };

  struct Mark {
    Cell cell;
    Grade grade;
    Answer given = 0;
  };

  // All that decides which start each cell in view stands for.
  struct Viewpoint {
    AnyState start;
    ModeId mode;
    size_t selectedPiece;
    Interval rows;
    Interval columns;

    bool operator==(const Viewpoint&) const = default;
  };

  bool appliesTo(const Shown& shown) const;
  bool arePainted(const Shown& shown) const;
  Mark markOf(const Case& start, Cell cell = {}) const;
  std::optional<Case> caseAt(const Shown& shown, Cell cell) const;
  // Row by row. Empty if the cells are too small to flag.
  const std::vector<Mark>& marksIn(const Shown& shown) const;
  std::string textOf(Answer given) const;
  std::string shortText(Answer given) const;
  std::string longText(Answer given) const;

  const Game* game_;
  std::vector<std::string> words_;
  std::map<Case, Mark> known_;
  // A frame in which only the pointer moved looks nothing up.
  mutable std::optional<Viewpoint> viewpoint_;
  mutable std::vector<Mark> marks_;
};

}  // namespace chipboard
