#pragma once

#include <functional>
#include <map>
#include <type_traits>
#include <utility>
#include <vector>

namespace chipboard {

// A stable sort for lists that the board shows. Each use of std::sort adds 2 kB to the page's download,
// whereas all trees share most of their code.
template <class Item, class KeyOf = std::identity>
void sortBy(std::vector<Item>& items, const KeyOf& keyOf = {}) {
  std::multimap<std::decay_t<std::invoke_result_t<KeyOf, Item&>>, Item> sorted;
  for (Item& item : items) {
    auto key = keyOf(item);
    sorted.emplace(std::move(key), std::move(item));
  }
  items.clear();
  for (auto& entry : sorted) items.push_back(std::move(entry.second));
}

}  // namespace chipboard
