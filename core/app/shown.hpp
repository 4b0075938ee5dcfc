// What may be shown is decided here, once. Pictures, controls, prose and exports get a Shown and never a
// Document, so they cannot give away what it does not hold.
#pragma once

#include "app/document.hpp"

namespace chipboard {

struct ShownLayer {
  const Painter* painter;
  double opacity;
  bool isAboveFlags = false;
};

struct Shown : Content {
  Camera camera;
  const Answers* answers = nullptr;  // null while they are hidden
  std::vector<ShownLayer> layers = {};
  unsigned undimmedLayers = 0;
  std::vector<Control> switches = {};  // of the layers and the answers
  std::string verdict = {};
  std::string answer = {};  // "Alice", "Bob", "Draw" or a count; empty while it is a secret

  // What is only passing. Session adds it.
  std::optional<Cell> probe = {};  // the cell under the pointer or the keyboard's cursor
  bool isHolding = false;          // the selected piece is in hand
  bool isAutoplaying = false;
  bool canUndo = false;
  bool canRedo = false;

  Stage stage() const { return mode().stage(*this, static_cast<double>(mode().step())); }
  Reason reason() const;
};

inline constexpr Box usualBounds{0, 0, 800, 600};

Shown show(const Document& document, Box bounds = usualBounds);
// The whole panel, from the top.
std::vector<Control> controlsOf(const Shown& shown);
// The document as its link may tell it.
Document concealed(Document document);

}  // namespace chipboard
