// SDL's window on #canvas, with Dear ImGui on it. ImGui works in device pixels, which keeps lines and
// text sharp at any pixel ratio.
#pragma once

namespace chipboard::web::canvas {

// False without WebGL.
bool open();
void resize(int width, int height);
void beginFrame(double seconds);
// Returns the number of vertices drawn.
int endFrame();
// Uploads the font atlas and builds the shaders again with the next frame.
void dropGraphics();

}  // namespace chipboard::web::canvas
