// Contest code raises the stack's limit with these. There is no such limit here.
#pragma once
#include_next <sys/resource.h>

typedef unsigned long long rlim_t;
struct rlimit {
  rlim_t rlim_cur, rlim_max;
};

#define RLIMIT_STACK 3
#define RLIM_INFINITY (~0ULL)

static inline int setrlimit(int kind, const struct rlimit* limit) { return 0; }
static inline int getrlimit(int kind, struct rlimit* limit) {
  limit->rlim_cur = limit->rlim_max = RLIM_INFINITY;
  return 0;
}
