#pragma once

#include <functional>
#include <string>

#include "request/puzzle_calls.hpp"
#include "view/render.hpp"

namespace gridsmith {

struct Renderer {
  SceneRequest request;
  std::function<std::string(const Scene&)> render;
};

/// By the extension of the option "output": a page, a figure, or text for this terminal. Throws ArgumentError.
[[nodiscard]] Renderer choose_renderer(const Settings& settings, const view::Terminal& terminal);

/// The scene that a renderer wants, at the moment, in the window and with the answer that the request gives.
[[nodiscard]] Scene scene_for(const PuzzleCalls& calls, const Request& request, SceneRequest wanted);

/// Tells what only the picture says, for a user who may not open it.
void note_scene(const Scene& scene, const Request& request);

}  // namespace gridsmith
