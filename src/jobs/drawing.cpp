#include "jobs/drawing.hpp"

#include "core/bits.hpp"
#include "io/text.hpp"
#include "platform/files.hpp"

namespace gridsmith {
namespace {

std::optional<io::InputFile> find_answer(const Settings& settings) {
  const std::optional<std::string> path = settings.get(kAnswerOption);
  if (!path) return std::nullopt;
  // The checker would call a missing file malformed, but here it is a slip of the user's. A pipe opens only once.
  io::InputFile answer{*path};
  if (!platform::is_stream(*path)) static_cast<void>(io::peeked(answer, 1));
  return answer;
}

std::optional<Cell> parse_corner(std::string_view text) {
  const auto corner = type::parse_pair(text, ",");
  if (!corner) return std::nullopt;
  return Cell{saturated_size(corner->first), saturated_size(corner->second)};
}

std::optional<WindowRequest> find_window(const Settings& settings) {
  if (!settings.has(kWindowOption)) return std::nullopt;
  const std::string text = io::normalised(*settings.get(kWindowOption));
  const std::size_t colon = text.find(':');
  const bool has_two_corners = colon != std::string::npos;
  const std::optional<Cell> top_left = parse_corner(text.substr(0, colon));
  const std::optional<Cell> bottom_right = has_two_corners ? parse_corner(text.substr(colon + 1)) : std::nullopt;
  if (!top_left || (has_two_corners && !bottom_right))
    settings.reject(kWindowOption.name, "a top left corner R,C, or R,C:R,C with the bottom right corner too");
  return WindowRequest{*top_left, bottom_right};
}

}  // namespace

Renderer choose_renderer(const Settings& settings, const view::Terminal& terminal) {
  const std::string path = settings.get(kPictureOption).value_or("-");
  if (io::has_extension(path, ".html") || io::has_extension(path, ".htm"))
    return {view::kPageRequest, view::render_page};
  if (io::has_extension(path, ".svg")) return {view::kSvgRequest, view::render_svg};
  if (path != "-" && !io::has_extension(path, ".txt"))
    settings.reject(kPictureOption.name, "a name that ends in .html, .svg or .txt");
  return {view::terminal_request(terminal), [=](const Scene& scene) { return view::render_terminal(scene, terminal); }};
}

Scene scene_for(const PuzzleCalls& calls, const Request& request, SceneRequest wanted) {
  request.settings.forbid_together(kAnswerOption.name, kHideSolutionOption.name);
  wanted.board_only = request.settings.is_on(kHideSolutionOption);
  wanted.answer = find_answer(request.settings);
  wanted.moment = request.settings.get(kAtOption);
  wanted.window = find_window(request.settings);
  return request.settings.quoting_values([&] { return calls.make_scene(request, wanted); });
}

void note_scene(const Scene& scene, const Request& request) {
  if (scene.unproved || request.settings.has(kAnswerOption)) request.note(scene.headline.text);
  for (const io::Message& note : scene.notes) request.note(note);
}

}  // namespace gridsmith
