// What trace/instrument.js writes into a source. Each macro tells trace/recorder.js what the program does.
// Nothing happens while the compiler itself evaluates, so that constant expressions stay constant.
#pragma once

#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

#define __IMPORTED(name) __attribute__((import_module("trace"), import_name(name)))
__IMPORTED("enter") void __trace_enter(void);
// These three return whether the recorder wants to hear what follows.
__IMPORTED("leave") int __trace_leave(void);
__IMPORTED("line") int __trace_line(int line);
__IMPORTED("resumesAt") int __trace_resumes_at(int line);
__IMPORTED("held") void __trace_held(int isTrue);
__IMPORTED("declared") void __trace_declared(const volatile void* place);  // a variable without a value
// The name -1 is the function's result.
__IMPORTED("value")
void __trace_value(int name, const void* place, const char* text, int size, const char* before,
                   int beforeSize);

#include <trace_text.h>

// A place that the running statement may change, and that is shown once it is done.
struct __Watched {
  int name;
  struct __Place place;
  int isAssigned;  // otherwise it is shown only if its text has changed
  int beforeSize;
  char before[__textCapacity];
};
enum { __mostWatched = 4096 };
static struct __Watched __watched[__mostWatched];
static int __watchedCount;
static int __isRecording = 1;

static void __trace_show(int name, struct __Place place) {
  if (!__isRecording) return;
  __text_of(place);
  if (__textSize > 0) __trace_value(name, place.address, __text, __textSize, __text, 0);
}

static void __trace_watch(int name, int isAssigned, struct __Place place) {
  if (!__isRecording || __watchedCount == __mostWatched) return;
  struct __Watched* watched = &__watched[__watchedCount++];
  __text_of(place);
  watched->name = name;
  watched->place = place;
  watched->isAssigned = isAssigned;
  watched->beforeSize = __textSize;
  __builtin_memcpy(watched->before, __text, __textSize);
}

static void __trace_show_change(const struct __Watched* watched) {
  __text_of(watched->place);
  const int isSame =
      __textSize == watched->beforeSize && __builtin_memcmp(__text, watched->before, __textSize) == 0;
  if (__textSize == 0 || (isSame && !watched->isAssigned)) return;
  __trace_value(watched->name, watched->place.address, __text, __textSize, watched->before,
                watched->beforeSize);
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
  if (__isRecording) {
    __trace_flush();
    for (int i = frame; i < __watchedCount; ++i) __trace_show_change(&__watched[i]);
  }
  __watchedCount = frame;
}

static void __trace_step(int frame, int line) {
  __trace_done(frame);
  if (!__isRecording) {
    if (!__trace_resumes_at(line)) return;
    __trace_flush();  // what was printed in the pause is not this step's
  }
  __isRecording = __trace_line(line);
}

static int __trace_begin(int line) {
  __trace_done(__watchedCount);
  __trace_enter();
  __trace_step(__watchedCount, line);
  return __watchedCount;
}

static void __trace_end(int* frame) {
  __trace_done(*frame);
  // The caller may be recorded again, and what was printed in the pause is not its own.
  if (!__isRecording) __trace_flush();
  __isRecording = __trace_leave();
}

static void __trace_tested(int frame, int isTrue) {
  __trace_done(frame);
  if (__isRecording) __trace_held(isTrue);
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
  __RUNNING(__trace_tested(frame, isTrue));
  return isTrue;
}

#define __SHOW(name, shape, variable) __RUNNING(__trace_show(name, __place_of(variable)))
#define __WATCH(name, shape, isAssigned, ...) __trace_watching(name, isAssigned, __VA_ARGS__)
#define __RESULT(shape, ...) __trace_result((__VA_ARGS__))

#else

#define __RUNNING(...) ((void)(__VA_ARGS__))

static int __trace_test(int frame, int isTrue) {
  __trace_tested(frame, isTrue);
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

#define __ENTER(line)                                    \
  int __frame __attribute__((cleanup(__trace_end))) = 0; \
  __RUNNING(__frame = __trace_begin(line))
#define __DECLARED(variable) __RUNNING(__isRecording ? __trace_declared(&(variable)) : (void)0)
#define __DONE() __RUNNING(__trace_done(__frame))
#define __STEP(line) __RUNNING(__trace_step(__frame, line))
#define __TEST(...) __trace_test(__frame, (__VA_ARGS__) ? 1 : 0)
