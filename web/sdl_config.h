// SDL's build options: its own for Emscripten, less what the page does not use.
#pragma once

#include <SDL_config.h>

#define SDL_LEAN_AND_MEAN 1
#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_TIMERS_DISABLED 1
// A page has no signals and no environment.
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
#undef HAVE_GETENV
#undef HAVE_SETENV
#undef HAVE_PUTENV
#undef HAVE_UNSETENV
// EGL can look up any OpenGL function by its name, so with it the page would download them all.
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
