// As in GCC's library. <cassert> is read anew each time, since it follows NDEBUG.
#include <precompiled.h>

#include <cassert>
