// Goes before every C or C++ source under test. core/tester/program/dialect.cpp renames what only the judge
// has to these names. It includes nothing, so that a missing #include still shows.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// These are in checks.c.
int chipboard_keeps_streams_in_sync(void);
void chipboard_missing_return(int line);
void chipboard_index_outside(long long index, int line);
void chipboard_library_check_failed(const char* words) __attribute__((noreturn));
char* chipboard_gets(char* line);

#ifdef __cplusplus
}
#endif

// A source under test may redefine `int`, so nothing below uses that word.
#define chipboard__WIN32 1
#define chipboard__WIN64 1
#define chipboard___MINGW32__ 1

#define chipboard__getchar_nolock getchar_unlocked
#define chipboard__putchar_nolock putchar_unlocked
#define chipboard__getc_nolock getc_unlocked
#define chipboard__putc_nolock putc_unlocked
#define chipboard__fread_nolock fread
#define chipboard__fwrite_nolock fwrite

#define chipboard___int64 long long
#define chipboard_INT64_MAX __LONG_LONG_MAX__
#define chipboard_INT64_MIN (-__LONG_LONG_MAX__ - 1)
#define chipboard_UINT64_MAX (~0ULL)
typedef long long chipboard_int64_t;
typedef unsigned long long chipboard_uint64_t;

#ifdef __cplusplus
namespace std {
using ::chipboard_gets;
using ::chipboard_int64_t;
using ::chipboard_uint64_t;
}  // namespace std
#endif
