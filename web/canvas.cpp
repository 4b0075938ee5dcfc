#include "canvas.hpp"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <emscripten/html5.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>

namespace chipboard::web::canvas {
namespace {

SDL_Window* window = nullptr;

bool startWebGl() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = false;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &attributes);
  return context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

}  // namespace

bool open() {
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, 0);
  // SDL's listeners cancel the browser's keys, lose a drag that leaves the canvas and know one finger only.
  // The page's script sends pointer events and keys instead.
  emscripten_html5_remove_all_event_listeners();
  if (window == nullptr || !startWebGl()) return false;

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  return ImGui_ImplOpenGL3_Init();
}

void resize(int width, int height) {
  SDL_SetWindowSize(window, width, height);
  ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
}

void beginFrame(double seconds) {
  ImGui::GetIO().DeltaTime = std::max(static_cast<float>(seconds), 0.001F);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

int endFrame() {
  ImGui::Render();
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  return ImGui::GetDrawData()->TotalVtxCount;
}

void dropGraphics() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }

}  // namespace chipboard::web::canvas
