// Goes before every source.
#pragma once

#include <judge.h>
#include <rewrites.h>

#ifdef __cplusplus
#include <gnu.h>
#endif
