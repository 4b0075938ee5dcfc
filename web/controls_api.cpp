// The core's list of controls, as plain data. web/js/controls.js builds the HTML from it.
#include "bindings.hpp"
#include "the_page.hpp"

template <>
struct emscripten::internal::BindingType<chipboard::Control::Kind>
    : chipboard::web::WordBinding<chipboard::Control::Kind> {};
template <>
struct emscripten::internal::BindingType<chipboard::Control::Place>
    : chipboard::web::WordBinding<chipboard::Control::Place> {};

namespace chipboard::web {
namespace {

// Option and Control say what each member is.
struct OptionInfo {
  std::string id;
  std::string label;
  std::string caption;
  std::string help;
  bool isSelected = false;
  bool isEnabled = true;
  bool isPrimary = false;
  bool isBlunder = false;
  ResultLabel result;
  Box box;
};

struct ControlInfo {
  std::string id;
  Control::Kind kind = Control::Kind::buttons;
  Control::Place place = Control::Place::main;
  std::string label;
  std::vector<OptionInfo> options;
  double value = 0;
  double lowest = 0;
  double highest = 0;
  std::string text;
  Box box;
  int tiles = 0;
  // A mistake in the text, and the text before the place to blame and within it.
  std::string mistake;
  std::string textBefore;
  std::string textBlamed;
};

OptionInfo infoOfOption(const Option& option) {
  return {option.id,        option.label,     option.caption,   option.help,   option.isSelected,
          option.isEnabled, option.isPrimary, option.isBlunder, option.result, page().onCanvas(option.box)};
}

ControlInfo infoOfControl(const Control& control) {
  const size_t blamed = std::min(control.mistake.offset, control.text.size());
  return {control.id,
          control.kind,
          control.place,
          control.label,
          mapped<OptionInfo>(control.options, infoOfOption),
          static_cast<double>(control.value),
          static_cast<double>(control.range.first),
          static_cast<double>(control.range.last),
          control.text,
          page().onCanvas(control.box),
          control.tiles,
          control.mistake.message,
          control.text.substr(0, blamed),
          control.text.substr(blamed, control.mistake.length)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(controls) {
  using emscripten::function;
  using std::string;
  registerWords<Control::Kind>({"choice", "toggle", "buttons", "number", "slider", "strip", "moves",
                                "history", "tools", "menu", "pad", "text", "word", "code", "note"});
  registerWords<Control::Place>({"title", "modes", "top", "rules", "slice", "main", "reason", "formula",
                                 "line", "position", "settings", "switches", "board", "format"});
  emscripten::value_object<ResultLabel>("ResultLabel")
      .field("id", &ResultLabel::id)
      .field("text", &ResultLabel::text);
  emscripten::value_object<OptionInfo>("OptionInfo")
      .field("id", &OptionInfo::id)
      .field("label", &OptionInfo::label)
      .field("caption", &OptionInfo::caption)
      .field("help", &OptionInfo::help)
      .field("isSelected", &OptionInfo::isSelected)
      .field("isEnabled", &OptionInfo::isEnabled)
      .field("isPrimary", &OptionInfo::isPrimary)
      .field("isBlunder", &OptionInfo::isBlunder)
      .field("result", &OptionInfo::result)
      .field("box", &OptionInfo::box);
  emscripten::register_type<std::vector<OptionInfo>>("OptionInfo[]");
  emscripten::value_object<ControlInfo>("ControlInfo")
      .field("id", &ControlInfo::id)
      .field("kind", &ControlInfo::kind)
      .field("place", &ControlInfo::place)
      .field("label", &ControlInfo::label)
      .field("options", &ControlInfo::options)
      .field("value", &ControlInfo::value)
      .field("lowest", &ControlInfo::lowest)
      .field("highest", &ControlInfo::highest)
      .field("text", &ControlInfo::text)
      .field("box", &ControlInfo::box)
      .field("tiles", &ControlInfo::tiles)
      .field("mistake", &ControlInfo::mistake)
      .field("textBefore", &ControlInfo::textBefore)
      .field("textBlamed", &ControlInfo::textBlamed);
  emscripten::register_type<std::vector<ControlInfo>>("ControlInfo[]");

  function("controls", +[] { return mapped<ControlInfo>(controlsOf(session().shown()), infoOfControl); });
  function(
      "choose(control, option)",
      +[](const string& control, size_t option) { return session().choose(control, option); });
  function(
      "slide(control, value, continues)", +[](const string& control, double value, bool continues) {
        return session().slide(control, static_cast<int64_t>(value), continues);
      });
  function(
      "typeCode(control, text, continues)", +[](const string& control, const string& text, bool continues) {
        return session().typeCode(control, text, continues);
      });
  function(
      "typeValue(control, text)",
      +[](const string& control, const string& text) { return session().typeValue(control, text); });
}

}  // namespace chipboard::web
