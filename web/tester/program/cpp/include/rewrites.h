// The macros that the page writes into a source.
#pragma once

#include <judge.h>

// For subscripts.js.
#ifdef __cplusplus
constexpr
#endif
    static inline long long
    __checked_index(long long index, long long size, int line) {
  if (index < 0 || index >= size) chipboard_index_outside(index, line);
  return index;
}
#define __INDEX(size, ...) __checked_index((__VA_ARGS__), size, __LINE__)

// For argument-order.js. __HOLD(x) evaluates x early and puts it on a stack, and __TAKE(x) takes it off again
// in x's own place. __VALUE(x) is the value that x has now, where x itself would be a reference.
#ifdef __cplusplus

inline void* __held = nullptr;

template <class Value>
struct __Held {
  Value value;
  void* below;
};

template <class Value>
void __hold(Value&& value) {
  __held = new __Held<Value>{static_cast<Value&&>(value), __held};
}

template <class Value>
Value __take() {
  struct Owner {
    __Held<Value>* top;
    ~Owner() { delete top; }
  } owner{static_cast<__Held<Value>*>(__held)};
  __held = owner.top->below;
  return static_cast<Value&&>(owner.top->value);
}

// While the compiler itself evaluates, there is no stack, and nothing is read from the input.
#define __HOLD(...) (__builtin_is_constant_evaluated() ? void() : __hold<decltype((__VA_ARGS__))>(__VA_ARGS__))
#define __TAKE(...) (__builtin_is_constant_evaluated() ? (__VA_ARGS__) : __take<decltype((__VA_ARGS__))>())
#define __VALUE(...) static_cast<__decay(decltype((__VA_ARGS__)))>(__VA_ARGS__)

#else

struct __Held {
  struct __Held* below;
  _Alignas(16) char value[];
};
static struct __Held* __held;

#define __VALUE(...) ((void)0, __VA_ARGS__)
#define __HOLD(...)                                                              \
  ({                                                                             \
    __auto_type __value = (__VA_ARGS__);                                         \
    struct __Held* __top = __builtin_malloc(sizeof *__top + sizeof __value);     \
    __builtin_memcpy(__top->value, &__value, sizeof __value);                    \
    __top->below = __held;                                                       \
    __held = __top;                                                              \
  })
#define __TAKE(...)                                                              \
  ({                                                                             \
    struct __Held* __top = __held;                                               \
    __auto_type __value = *(__typeof__(__VALUE(__VA_ARGS__))*)__top->value;      \
    __held = __top->below;                                                       \
    __builtin_free(__top);                                                       \
    __value;                                                                     \
  })

#endif
