// The controls as data. The page builds its HTML from a list of these, and the keyboard reads the same list.
#pragma once

#include <optional>

#include "draw/icons.hpp"
#include "game/action.hpp"

namespace chipboard {

// Who wins, in a word or two.
struct ResultLabel {
  std::string id = {};  // for style sheets
  std::string text = {};
};

struct Option {
  std::string id = {};  // of a button that has a job of its own; any other is known by its place in the list
  std::string label;
  Action action;
  std::string key = {};   // as KeyboardEvent.key names it, if the option has one of its own
  std::string help = {};  // for the list of keys
  bool isSelected = false;
  bool isEnabled = true;
  bool isPrimary = false;    // the likeliest next press
  ResultLabel result = {};   // of a move on offer
  bool isBlunder = false;    // of a move in the list
  std::string caption = {};  // what its button says, unless that is the label; in a menu, its group
  // A tool is drawn with the board. Its box is empty while it is not on show.
  Icon icon = Icon::none;
  Box box = {};
};

struct Control {
  enum class Kind : std::uint8_t {
    choice,
    toggle,
    buttons,
    number,
    slider,
    strip,
    moves,
    history,
    tools,
    menu,
    pad,
    text,
    word,
    code,
    note  // a text, and then its options as links
  };
  // The part of the page that holds it.
  enum class Place : std::uint8_t {
    title,  // within the board's question
    modes,
    top,       // above the rules
    rules,     // the Lab's, above their sentence
    slice,     // below that
    main,      // below the verdict
    reason,    // below the reason
    formula,   // the Lab's card, below that
    line,      // below that: Play's line of moves, and what the Lab shows
    position,  // beside that field
    settings,  // these two are under "Board and view"
    switches,
    board,
    format  // in Test my program
  };

  std::string id;  // no two controls on show have the same
  Kind kind = Kind::buttons;
  Place place = Place::settings;
  std::string label = {};
  // This key chooses the next option, or counts up. Its capital goes the other way.
  char key = 0;
  std::vector<Option> options = {};

  // Of a number or a slider. `set` works from the state in which the control was made.
  int64_t value = 0;
  Interval range = {};
  std::function<Action(int64_t)> set = {};
  // A strip is a slider that is drawn with the board, as so many tiles in this box.
  Box box = {};
  int tiles = 0;

  // Of a field for a text, a word or code. Code takes effect as it is typed.
  std::string text = {};
  std::function<Action(std::string)> type = {};
  Error mistake = {};  // in that text, if it has a message
};

// Gives the control an option for each label. The labels have commas between them.
Control withOptions(Control control, std::string_view labels, size_t current,
                    const std::function<Action(int64_t)>& actionFor);

Control toggle(std::string_view id, std::string_view label, char key, bool isOn, Action flip);

// A key is named as KeyboardEvent.key names it, with "Shift+" before an arrow or "Ctrl+" before a letter.
struct Shortcut {
  std::string key;
  std::string help;  // empty for a key that the help lists under another
  Action action;
};

}  // namespace chipboard
