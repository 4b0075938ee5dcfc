// What trace/instrument.js writes into a source. Each macro tells trace/recorder.js what the program does.
// Nothing happens while the compiler itself evaluates, so that constant expressions stay constant.
#pragma once

#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

#define __IMPORTED(name) __attribute__((import_module("trace"), import_name(name)))
__IMPORTED("enter") void __trace_enter(int line);
__IMPORTED("leave") void __trace_leave(void);
__IMPORTED("line") void __trace_line(int line);
__IMPORTED("held") void __trace_held(int isTrue);
__IMPORTED("value") void __trace_value(int name, const char* text, int size);  // the name -1 is the result

#include <trace_text.h>

// A place that the running statement may change, and that is shown once it is done.
struct __Watched {
  int name;
  struct __Place place;
  int isAssigned;  // otherwise it is shown only if its text has changed
  unsigned before;
};
enum { __mostWatched = 4096 };
static struct __Watched __watched[__mostWatched];
static int __watchedCount;

static unsigned __trace_hash(struct __Place place) {
  unsigned hash = 0;
  __text_of(place);
  for (int i = 0; i < __textSize; ++i) hash = hash * 31 + (unsigned char)__text[i];
  return hash;
}

static void __trace_show(int name, struct __Place place) {
  __text_of(place);
  if (__textSize > 0) __trace_value(name, __text, __textSize);
}

static void __trace_watch(int name, int isAssigned, struct __Place place) {
  const struct __Watched watched = {name, place, isAssigned, isAssigned ? 0 : __trace_hash(place)};
  if (__watchedCount < __mostWatched) __watched[__watchedCount++] = watched;
}

static void __trace_flush(void) {
#ifdef __cplusplus
  // The program's own globals may run before the streams are made.
  static std::ios_base::Init streams;
  if (std::cout.rdbuf()) std::cout.rdbuf()->pubsync();
#endif
  fflush(stdout);
}

// A frame is where its function's watched places begin.
static void __trace_done(int frame) {
  __trace_flush();
  for (int i = frame; i < __watchedCount; ++i) {
    const struct __Watched* each = &__watched[i];
    if (each->isAssigned || each->before != __trace_hash(each->place)) __trace_show(each->name, each->place);
  }
  __watchedCount = frame;
}

static void __trace_end(int* frame) {
  __trace_done(*frame);
  __trace_leave();
}

#ifdef __cplusplus

#define __RUNNING(...) (__builtin_is_constant_evaluated() ? void() : void((__VA_ARGS__)))

template <class Value>
constexpr Value&& __trace_watching(int name, int isAssigned, Value&& value) {
  if constexpr (__is_lvalue_reference(Value)) __RUNNING(__trace_watch(name, isAssigned, __place_of(value)));
  return static_cast<Value&&>(value);
}

template <class Value>
constexpr Value __trace_result(Value value) {
  __RUNNING(__trace_show(-1, __place_of(value)));
  return value;
}

constexpr bool __trace_test(int frame, bool isTrue) {
  __RUNNING(__trace_done(frame), __trace_held(isTrue));
  return isTrue;
}

#define __SHOW(name, shape, variable) __RUNNING(__trace_show(name, __place_of(variable)))
#define __WATCH(name, shape, isAssigned, ...) __trace_watching(name, isAssigned, __VA_ARGS__)
#define __RESULT(shape, ...) __trace_result((__VA_ARGS__))

#else

#define __RUNNING(...) ((void)(__VA_ARGS__))

static int __trace_test(int frame, int isTrue) {
  __trace_done(frame);
  __trace_held(isTrue);
  return isTrue;
}

#define __SHOW(name, shape, variable) __trace_show(name, __PLACE_AT(&(variable), shape))
#define __WATCH(name, shape, isAssigned, ...)                 \
  (*({                                                        \
    __auto_type __at = &(__VA_ARGS__);                        \
    __trace_watch(name, isAssigned, __PLACE_AT(__at, shape)); \
    __at;                                                     \
  }))
#define __RESULT(shape, ...)                        \
  ({                                                \
    __auto_type __result = (__VA_ARGS__);           \
    __trace_show(-1, __PLACE_AT(&__result, shape)); \
    __result;                                       \
  })

#endif

#define __ENTER(line)                                   \
  int __frame __attribute__((cleanup(__trace_end))) = 0; \
  __RUNNING(__trace_flush(), __frame = __watchedCount, __trace_enter(line))
#define __DONE() __RUNNING(__trace_done(__frame))
#define __STEP(line) __RUNNING(__trace_done(__frame), __trace_line(line))
#define __TEST(...) __trace_test(__frame, (__VA_ARGS__) ? 1 : 0)
