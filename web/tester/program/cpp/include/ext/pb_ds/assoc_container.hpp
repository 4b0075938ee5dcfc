// The names of GCC's policy-based containers, which templates mention far more often than they use them.
#pragma once

#include <functional>
#include <unordered_map>

namespace __gnu_pbds {

struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
struct pairing_heap_tag {};

template <class...>
struct tree_order_statistics_node_update {};

template <class Key, class Mapped, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
struct tree {
  static_assert(sizeof(Key) == 0, "only in GCC: __gnu_pbds::tree");
};

template <class Key, class Mapped, class Hash = std::hash<Key>, class...>
using gp_hash_table = std::unordered_map<Key, Mapped, Hash>;

template <class Key, class Mapped, class Hash = std::hash<Key>, class...>
using cc_hash_table = std::unordered_map<Key, Mapped, Hash>;

}  // namespace __gnu_pbds
