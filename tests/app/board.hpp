#pragma once

#include "app/keyboard.hpp"
#include "app/shown.hpp"
#include "helpers.hpp"

namespace chipboard {

inline constexpr std::string_view sample = "#chips?h=6&w=5&a=2,2&b=5,3";

// A session, as its user handles it.
struct Board6x5 : testing::Test {
  Session session = sessionAt(sample);

  Pointer at(int64_t row, int64_t column) const {
    return {0, session.shown().camera.centerOf({row, column})};
  }
  std::string link() const { return writeLink(session.document()); }
  std::string shown() const { return writePosition(*session.document().game, session.shown().state()); }

  void press(Pointer pointer) { session.point(Pointer::Phase::down, pointer); }
  void move(Pointer pointer) { session.point(Pointer::Phase::move, pointer); }
  void release(Pointer pointer) { session.point(Pointer::Phase::up, pointer); }

  void click(Pointer pointer) {
    press(pointer);
    release(pointer);
  }

  void dragTo(Pointer from, Pointer to) {
    press(from);
    move(to);
  }

  void drag(Pointer from, Pointer to) {
    dragTo(from, to);
    release(to);
  }

  void type(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) EXPECT_TRUE(session.pressKey(key)) << key;
  }

  Control control(std::string_view id) const {
    const std::vector<Control> controls = controlsOf(session.shown());
    const auto found = std::ranges::find(controls, id, &Control::id);
    EXPECT_NE(found, controls.end()) << id;
    return found == controls.end() ? Control() : *found;
  }
};

}  // namespace chipboard
