#pragma once

#include "judge_api.hpp"
#include "report/failures.hpp"

namespace chipboard::web::api {

inline std::vector<GroupRow> rowsOf(const Game& game, const Grouping& grouping) {
  auto list = mapped<GroupRow>(grouping.groups, [&](const Group& group) {
    return GroupRow{sentenceOf(game, group), writeCase(game.format, group.smallest),
                    answerText(game.format, game.format.solve(group.smallest)),
                    answerText(game.format, group.given)};
  });
  if (grouping.ungrouped > 0) list.push_back({remarkOnUngrouped(grouping)});
  return list;
}

}  // namespace chipboard::web::api
