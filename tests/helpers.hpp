#pragma once

#include <gtest/gtest.h>

#include "app/compose.hpp"
#include "app/link.hpp"
#include "app/session.hpp"
#include "tester/problems/problems.hpp"

#define EXPECT_CONTAINS(text, part) \
  EXPECT_TRUE(std::string(text).contains(part)) << (text) << "\nlacks: " << (part)

namespace chipboard {

inline Document documentOf(std::string_view link) {
  const Result<Document> document = readLink(link);
  EXPECT_TRUE(document) << link << ": " << document.error().message;
  return document.value();
}

inline Shown shownAt(std::string_view link) { return show(documentOf(link)); }

inline Session sessionAt(std::string_view link) {
  Session session;
  EXPECT_TRUE(session.start(link)) << session.error();
  return session;
}

template <class Answers>
std::string reasonText(const Answers& answers) {
  return Reason{answers.reason()}.text();
}

void moveCamera(Session& session, const auto& move) {
  session.apply(movingCamera(session.shown().camera, move));
}

// The role of the topmost filled rectangle at a point: the colour of a cell, without marks and chips.
inline Role fillAt(const Scene& scene, Point point) {
  Role role = Role::page;
  for (const ShapeGroup& group : scene.groups()) {
    for (const Shape& shape : group.shapes) {
      const auto* rectangle = std::get_if<shape::Rectangle>(&shape);
      if (rectangle == nullptr || rectangle->outline > 0 ||
          (rectangle->radius != 0 && rectangle->radius != 4)) {
        continue;
      }
      if (group.clip.contains(point) && rectangle->box.contains(point)) role = rectangle->role;
    }
  }
  return role;
}

template <class Kind>
std::vector<Kind> shapesOf(const Scene& scene) {
  std::vector<Kind> found;
  for (const ShapeGroup& group : scene.groups()) {
    for (const Shape& shape : group.shapes) {
      if (const auto* wanted = std::get_if<Kind>(&shape)) found.push_back(*wanted);
    }
  }
  return found;
}

// Where each text is written.
inline Box boxOf(const shape::Text& text) {
  const double width = textWidth(text.text, text.font);
  if (text.align == Align::upright) return Box::around(text.at, sizeOf(text.font), width);
  const double shift = (1 - static_cast<double>(text.align)) * width / 2;
  return Box::around(text.at + Point{shift, 0}, width, 0.8 * sizeOf(text.font));
}

inline std::string textsOf(const Scene& scene) {
  std::string all;
  for (const shape::Text& text : shapesOf<shape::Text>(scene)) all += text.text + '|';
  return all;
}

}  // namespace chipboard
