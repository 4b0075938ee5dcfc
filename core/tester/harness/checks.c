// Linked into every C or C++ program under test, in the page and on the command line. The compiler's checks
// for undefined behaviour call these handlers, so no sanitizer's library is needed. Each ends the program
// with a line on standard error, which core/tester/program/diagnose.cpp reads.
//
// It is compiled in the language of the program.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

// The layouts that GCC and Clang pass to their handlers.
struct Place {
  const char* file;
  unsigned line;
  unsigned column;
};

struct Type {
  unsigned short kind;
  unsigned short info;  // of an integer: whether it is signed, and above that the logarithm of its bits
  char name[1];
};

struct Check {
  struct Place place;
  const struct Type* types[2];  // of the operands, as far as the check has any
};

// The source is compiled under a relative path, and the library's headers have absolute ones.
static unsigned lineInSource(const struct Check* check) {
  return check->place.file && check->place.file[0] != '/' ? check->place.line : 0;
}

// The kind is `crash` or `memory` for what a judge's machine would stop by itself, and `long` for a `long`
// that overflows.
__attribute__((noreturn)) static void fail(const char* kind, unsigned line, const char* format, ...) {
  va_list values;
  va_start(values, format);
  fflush(stdout);
  fprintf(stderr, "\nchipboard-check\t%s\t%u\t", kind, line);
  vfprintf(stderr, format, values);
  fflush(stderr);
  _Exit(EXIT_FAILURE);
}

static int bitsOf(const struct Type* type) { return 1 << (type->info >> 1); }

// A value that is wider than a pointer is passed by its address.
static long long valueOf(const struct Type* type, uintptr_t value) {
  const int bits = bitsOf(type);
  if (bits > 8 * (int)sizeof value) return *(const long long*)value;
  const int isSigned = type->info & 1;
  return isSigned ? (long long)((unsigned long long)value << (64 - bits)) >> (64 - bits) : (long long)value;
}

static void overflow(const struct Check* check, uintptr_t left, char operation, uintptr_t right) {
  const struct Type* type = check->types[0];
  const char* kind = bitsOf(type) == 32 && strstr(type->name, "long") ? "long" : "undefined";
  if (bitsOf(type) > 64)
    fail(kind, lineInSource(check), "a result does not fit a signed integer of 128 bits");
  fail(kind, lineInSource(check), "%lld %c %lld does not fit a signed integer of %d bits",
       valueOf(type, left), operation, valueOf(type, right), bitsOf(type));
}

void __ubsan_handle_add_overflow(const struct Check* check, uintptr_t left, uintptr_t right) {
  overflow(check, left, '+', right);
}

void __ubsan_handle_sub_overflow(const struct Check* check, uintptr_t left, uintptr_t right) {
  overflow(check, left, '-', right);
}

void __ubsan_handle_mul_overflow(const struct Check* check, uintptr_t left, uintptr_t right) {
  overflow(check, left, '*', right);
}

void __ubsan_handle_negate_overflow(const struct Check* check, uintptr_t value) {
  fail("undefined", lineInSource(check), "the negative of %lld does not fit a signed integer of %d bits",
       valueOf(check->types[0], value), bitsOf(check->types[0]));
}

void __ubsan_handle_divrem_overflow(const struct Check* check, uintptr_t left, uintptr_t right) {
  if (valueOf(check->types[0], right) == 0) fail("crash", lineInSource(check), "it divided by zero");
  overflow(check, left, '/', right);
}

void __ubsan_handle_shift_out_of_bounds(const struct Check* check, uintptr_t left, uintptr_t right) {
  const struct Type* type = check->types[0];
  fail(bitsOf(type) == 32 && strstr(type->name, "long") ? "long" : "undefined", lineInSource(check),
       "it shifted %lld, an integer of %d bits, by %lld", valueOf(type, left), bitsOf(type),
       valueOf(check->types[1], right));
}

void chipboard_index_outside(long long index, int line) {
  fail("undefined", (unsigned)line, "the index %lld is outside its array", index);
}

void __ubsan_handle_out_of_bounds(const struct Check* check, uintptr_t index) {
  chipboard_index_outside(valueOf(check->types[1], index), (int)lineInSource(check));
}

// Only Clang has this check, which knows the size of what malloc and new have given.
void __ubsan_handle_local_out_of_bounds(void) {
  fail("undefined", 0, "it reached past the end of an array or an object");
}

// GCC's address sanitizer does that on the command line, and calls these two.
void __asan_on_error(void) { __ubsan_handle_local_out_of_bounds(); }

const char* __asan_default_options(void) {
  return "detect_leaks=0:quarantine_size_mb=1:allocator_may_return_null=1:alloc_dealloc_mismatch=0:"
         "new_delete_type_mismatch=0:handle_segv=0";
}

void __ubsan_handle_type_mismatch_v1(const struct Check* check, uintptr_t pointer) {
  // GCC's policy-based containers do this themselves, to no harm.
  if (check->place.file && strstr(check->place.file, "pb_ds")) return;
  fail("undefined", lineInSource(check),
       pointer ? "it reached past the end of an array or an object" : "it used a null pointer");
}

void chipboard_missing_return(int line) {
  fail("undefined", (unsigned)line, "a function that should return a value reached its end without one");
}

void __ubsan_handle_missing_return(const struct Check* check) {
  chipboard_missing_return((int)lineInSource(check));
}

// The words are those of the C++ library's assertion.
void chipboard_library_check_failed(const char* words) {
  if (strstr(words, "empty")) fail("undefined", 0, "it took an element from an empty container");
  if (strstr(words, "index") || strstr(words, "size()") || strstr(words, "bounds")) {
    fail("undefined", 0, "an index is outside its container");
  }
  fail("undefined", 0, "it broke a condition of the library: %.200s", words);
}

int chipboard_keeps_streams_in_sync(void) { return getenv("CHIPBOARD_STREAMS_IN_SYNC") != NULL; }

#if defined(MOST_RESERVED_BYTES) && defined(__linux__)
extern char _edata[], _end[];  // the linker puts the arrays that start as zeros between these

// Windows counts a global array whole, and Linux only the pages in use. So one that is past the judge's limit
// by itself is put to use, and even the shortest run shows it.
__attribute__((constructor)) static void useLargeArrays(void) {
  if (_end - _edata <= MOST_RESERVED_BYTES) return;
  for (volatile char* byte = _edata; byte < _end && byte - _edata < 2 * MOST_RESERVED_BYTES; byte += 4096) {
    *byte = *byte;
  }
}

// The address sanitizer reserves terabytes, so the system cannot tell how much the program has asked for. The
// sanitizer can, and calls this after each allocation.
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

void __sanitizer_malloc_hook(const volatile void* block, size_t size) {
  const int isLarge = block && size >= 1 << 20;  // counting takes a while
  if (isLarge && __sanitizer_get_current_allocated_bytes() > MOST_RESERVED_BYTES) {
    fail("memory", 0, "it asked for too much");
  }
}
#endif

// The standards have dropped gets, but the judges' libraries have not.
char* chipboard_gets(char* line) {
  if (!fgets(line, 1 << 28, stdin)) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}

#ifdef __cplusplus
}

namespace std {
  // Takes the place of the function that GCC's library calls when one of its assertions fails.
  void __glibcxx_assert_fail(const char*, int, const char*, const char* condition) noexcept {
    chipboard_library_check_failed(condition);
  }
}  // namespace std
#endif
