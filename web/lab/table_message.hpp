// A solved game as JavaScript holds it, on its way from the solver's Worker to the board.
#pragma once

#include "../bindings.hpp"
#include "lab/painted/solved.hpp"
#include "lab/written/solved.hpp"

namespace chipboard::web {

// The bytes of each of its arrays.
EMSCRIPTEN_DECLARE_VAL_TYPE(TableMessage)

inline void registerTableMessage() {
  emscripten::register_type<TableMessage>("Uint8Array<ArrayBuffer>[]");
  emscripten::value_object<Error>("Refusal")
      .field("message", &Error::message)
      .field("offset", &Error::offset)
      .field("length", &Error::length);
}

// These two give the order of the arrays. The digits of a painted game's moves follow those.
void forEachArray(auto& table, auto& changes, const auto& visit) {
  visit(table.grundy);
  visit(changes);
  for (auto* bits : {&table.aliceWins, &table.bobWins, &table.endless}) visit(*bits);
}

void forEachArray(auto& table, const auto& visit) {
  visit(table.box);
  visit(table.scores);
  visit(table.grundy);
  visit(table.beyond);
}

inline TableMessage messageOf(const lab::SolvedGame& game) {
  emscripten::val arrays = emscripten::val::array();
  const auto add = [&](const auto& items) {
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(items.data()), std::span(items).size_bytes());
    arrays.call<void>("push", typedArrayOf(bytes));
  };
  if (const auto* painted = dynamic_cast<const lab::SolvedPainted*>(&game)) {
    forEachArray(painted->solution().table(), painted->changes(), add);
    for (const lab::Bits& digit : painted->solution().table().moves) add(digit);
  } else {
    forEachArray(dynamic_cast<const lab::SolvedWritten&>(game).solution().table(), add);
  }
  return TableMessage(arrays);
}

// Null if the arrays do not fit the rules.
inline std::shared_ptr<const lab::SolvedGame> gameOf(const TableMessage& arrays,
                                                     const lab::SolveRequest& request) {
  size_t next = 0;
  const auto take = [&](auto& items) {
    const emscripten::val array = arrays[next++];
    const auto size = array["length"].as<size_t>();
    items.resize(size / sizeof items[0]);
    const auto view = emscripten::typed_memory_view(size, reinterpret_cast<std::uint8_t*>(items.data()));
    emscripten::val(view).call<void>("set", array);
  };
  if (const lab::written::Rules* rules = request.written()) {
    lab::written::Table table;
    forEachArray(table, take);
    std::optional<lab::written::Solution> solution = lab::written::Solution::from(*rules, std::move(table));
    return solution ? std::make_shared<const lab::SolvedWritten>(std::move(*solution)) : nullptr;
  }
  lab::Table table;
  lab::SolvedPainted::Changes changes;
  forEachArray(table, changes, take);
  while (next < arrays["length"].as<size_t>()) take(table.moves.emplace_back());
  std::optional<lab::Solution> solution = lab::Solution::from(*request.painted(), std::move(table));
  return solution ? std::make_shared<const lab::SolvedPainted>(std::move(*solution), std::move(changes))
                  : nullptr;
}

}  // namespace chipboard::web
