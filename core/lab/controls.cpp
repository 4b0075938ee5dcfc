#include "lab/controls.hpp"

#include "lab/famous.hpp"
#include "lab/game.hpp"
#include "lab/painted/state.hpp"
#include "lab/written/state.hpp"
#include "lab/written/translation.hpp"

namespace chipboard::lab {
namespace {

using Kind = Control::Kind;
using Place = Control::Place;

struct Adjusted : Settings {
  std::shared_ptr<const State> state;

  operator AnyState() const { return state->withSettings(*this); }
};

using SettingsMaker = ControlMaker<Adjusted>;

// A word that another outcome has changes places with it. Otherwise 1,0 could not become 0,1.
Result<Adjusted> withWord(Adjusted settings, size_t index, std::string_view typed) {
  Words& says = settings.format.says;
  const std::string word(trimmed(typed));
  for (std::string& other : says) {
    if (areSameLetters(other, word)) std::swap(other, says[index]);
  }
  says[index] = word;
  if (isPlainWord(word)) return settings;
  return refuse("The word is {} (the key says); it must have 1 to {} bytes of plain text, and no comma",
                excerpt(word), longestWord);
}

Result<Adjusted> withOrder(Adjusted settings, std::string_view typed) {
  const Result<> set = settings.format.setOrder(typed, settings.state->numbering());
  if (set) return settings;
  return refuse("A case is {} (the key case), but {}", excerpt(typed), set.error().message);
}

// The form in Test my program.
std::vector<Control> formatControls(const SettingsMaker& make, const ProgramFormat& format,
                                    const Numbering& numbering) {
  std::vector<Control> all{
      make.choice({"reads", Kind::menu, Place::format, "It reads"},
                  "A count and the cases,Cases to the end,One case a run,Cases until zeros",
                  [](auto& settings) -> auto& { return settings.format.reads; }),
      make.field({"case", Kind::word, Place::format, "A case is"},
                 format.orderFor(numbering).write(numbering), withOrder)};
  constexpr std::array labels{"If Alice wins", "If Bob wins", "For a draw"};
  for (size_t i = 0; i < labels.size(); ++i) {
    const std::string id = "says-" + lowerCase(name(static_cast<Outcome>(i)));
    all.push_back(make.field(
        {id, Kind::word, Place::format, labels[i]}, format.says[i],
        [i](const Adjusted& settings, std::string_view text) { return withWord(settings, i, text); }));
  }
  return all;
}

// A game keeps its name at another size. Of two with the same rules, the one with the link's format has it.
Control famousMenu(const State& state) {
  Control menu{"famous-games", Kind::menu, Place::top, "Famous games", 'n'};
  const FamousGame* own = findByRules(state.request(), state.settings().format);
  for (const FamousGame& famous : famousGames()) {
    menu.options.push_back({.label = std::string(famous.name),
                            .action = action::ChangeStart{[&famous] { return famous.state(); }, false},
                            .help = std::string(famous.source),
                            .isSelected = &famous == own,
                            .caption = std::string(famous.group)});
  }
  return menu;
}

// Any text is kept, so that a change of the rules' names does not lose it.
Control conjectureField(const SettingsMaker& make, const State& state, const std::string& text) {
  const std::string label =
      state.isSum() ? "A single piece is losing if" : state.nameFirstPlayer() + " loses if";
  Control field = make.field({"conjecture", Kind::code, Place::formula, label}, text,
                             [](Adjusted settings, std::string_view typed) {
                               settings.conjecture = typed;
                               return settings;
                             });
  const std::expected<Expression, TextError> parsed = parseExpression(text, state.numbering().names);
  if (parsed || trimmed(text).empty()) return field;
  field.mistake = errorOf(parsed.error());
  field.mistake.message = capitalised(field.mistake.message) + '.';
  return field;
}

bool isWritten(const AnyState& state) { return state.as<WrittenState>() != nullptr; }

// Each tab goes back to the rules that it last had. At first, Write has the painted ones as text if it can.
Control kindTabs(const std::shared_ptr<const State>& state) {
  const bool showsWritten = state->request().written() != nullptr;
  const auto open = [&](int64_t index) -> Action {
    const bool wantsWritten = index == 0;
    const auto first = [state, wantsWritten] {
      return wantsWritten ? asWritten(dynamic_cast<const PaintedState&>(*state).data().setup)
                          : game.opening();
    };
    if (wantsWritten == showsWritten) return action::Announce{};
    return action::ChangeStart{
        first, false, [wantsWritten](const AnyState& earlier) { return isWritten(earlier) == wantsWritten; }};
  };
  return withOptions({"kind", Kind::choice, Place::top, "Rules"}, "Write,Paint", showsWritten ? 0 : 1, open);
}

Control newGameButton(bool isWritten) {
  const auto start = [isWritten]() -> Result<AnyState> {
    if (isWritten) return WrittenState::of("n in 0..39\n-> n - 1\n");
    return PaintedData{{.rules = {.board = {12, 12}, .stuck = Stuck::loses}, .start = {{9, 10}}}};
  };
  return {"new-game",
          Kind::buttons,
          Place::top,
          "New game",
          0,
          {{.id = "new-game",
            .label = "New game",
            .action = action::ChangeStart{start, false},
            .caption = "New"}}};
}

}  // namespace

std::vector<Control> sharedControls(const std::shared_ptr<const State>& state,
                                    const ControlContext& context) {
  const Settings settings = state->settings();
  const SettingsMaker make({settings, state});
  std::vector<Control> all = formatControls(make, settings.format, state->numbering());
  all.push_back(make.choice({"first", Kind::choice, Place::settings, "Turn", 'i'}, "Alice first,Bob first",
                            &Settings::first));
  if (context.isWhyOpen || context.mode == ModeId::play) return all;
  all.push_back(famousMenu(*state));
  all.push_back(newGameButton(state->request().written() != nullptr));
  all.push_back(kindTabs(state));
  all.push_back(make.choice({"draws", Kind::menu, Place::settings, "A drawn game", 'd'},
                            "Stays a draw,Goes to Alice,Goes to Bob", &Settings::draws));
  if (!showsEditor(context)) return all;
  if (!context.answersHidden) all.push_back(conjectureField(make, *state, settings.conjecture));
  all.push_back(make.choice({"stuck", Kind::menu, Place::rules, "With no move left", 's'},
                            "It is a draw,You lose,You win", &Settings::stuck));
  all.push_back(make.choice({"numbers", Kind::menu, Place::line, "Show", 'o'},
                            formatted("{},Moves to the end,Grundy numbers,Letters",
                                      state->speaksOfMover() ? "Losing cells" : "Who wins"),
                            &Settings::numbers));
  return all;
}

}  // namespace chipboard::lab
