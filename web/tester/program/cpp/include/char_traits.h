// GCC's library has strings of any plain type, and contest code uses basic_string<int> as a short vector.
// libc++ only has those of characters.
#pragma once

#include <__config>
#include <__fwd/string.h>
#include <__std_mbstate_t.h>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class State>
class fpos;

template <class Item>
struct char_traits {
  using char_type = Item;
  using int_type = unsigned long long;
  using off_type = long long;
  using pos_type = fpos<mbstate_t>;
  using state_type = mbstate_t;
  using Size = decltype(sizeof 0);

  static constexpr void assign(Item& to, const Item& from) { to = from; }
  static constexpr bool eq(Item a, Item b) { return a == b; }
  static constexpr bool lt(Item a, Item b) { return a < b; }

  static constexpr int compare(const Item* a, const Item* b, Size count) {
    for (Size i = 0; i < count; ++i) {
      if (a[i] < b[i]) return -1;
      if (b[i] < a[i]) return 1;
    }
    return 0;
  }

  static constexpr Size length(const Item* items) {
    Size count = 0;
    while (!(items[count] == Item())) ++count;
    return count;
  }

  static constexpr const Item* find(const Item* items, Size count, const Item& wanted) {
    for (Size i = 0; i < count; ++i) {
      if (items[i] == wanted) return items + i;
    }
    return nullptr;
  }

  static Item* move(Item* to, const Item* from, Size count) {
    return static_cast<Item*>(__builtin_memmove(to, from, count * sizeof(Item)));
  }

  static Item* copy(Item* to, const Item* from, Size count) { return move(to, from, count); }

  static constexpr Item* assign(Item* items, Size count, Item value) {
    for (Size i = 0; i < count; ++i) items[i] = value;
    return items;
  }
};

_LIBCPP_END_NAMESPACE_STD
