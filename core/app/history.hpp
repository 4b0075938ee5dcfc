#pragma once

#include <vector>

#include "game/document.hpp"

namespace chipboard {

// Undo as a list of documents and an index. The oldest fall off the front.
class History {
 public:
  static constexpr size_t mostSteps = 500;

  explicit History(Document first) : documents_{std::move(first)} {}

  const Document& current() const { return documents_[index_]; }
  bool canUndo() const { return index_ > 0; }
  bool canRedo() const { return index_ + 1 < documents_.size(); }

  void add(Document next) {
    documents_.resize(index_ + 1);
    if (documents_.size() > mostSteps) documents_.erase(documents_.begin());
    documents_.push_back(std::move(next));
    index_ = documents_.size() - 1;
  }

  // Changes the current step without making a new one.
  void amend(Document next) { documents_[index_] = std::move(next); }
  void undo() { index_ -= canUndo() ? 1U : 0U; }
  void redo() { index_ += canRedo() ? 1U : 0U; }

 private:
  std::vector<Document> documents_;
  size_t index_ = 0;
};

}  // namespace chipboard
