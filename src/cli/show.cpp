#include <algorithm>
#include <cstdlib>

#include "cli/registry.hpp"
#include "core/bits.hpp"
#include "io/text.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "view/render.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kShowExamples[] = {
    "gridsmith show knight samples/knight-2.in --path 1,4",
    "gridsmith show flip --size 5 --all-on --distance 1 -o lights.html",
    "gridsmith show even samples/even-1.in --answer samples/even-1.ans --at 2 -o moves.svg",
};
constexpr Operand kShowOperands[] = {kFileOperand};
constexpr OptionSpec kShowOptions[] = {
    {"--output", "PATH", "Write a page (.html), a figure (.svg) or plain text (.txt)", "-o"},
    {"--at", "T", "Show this second, or the board after this many steps"},
    {"--window", "R,C[:R,C]", "Draw the part from this top left corner, to this bottom right one"},
    {"--answer", "FILE", "Draw this output, up to its first illegal step"},
    {"--hide-solution", "", "Draw only the board and its goal; a page of flip opens as a game"},
    kFormatOption,
    kThreadsOption,
    kBudgetOption,
};

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

view::Terminal find_terminal(bool to_stdout) {
  constexpr std::uint64_t kNarrowest = 20;
  constexpr std::uint64_t kWidest = 1000;
  const std::optional<std::size_t> columns = platform::terminal_columns(platform::StandardStream::output);
  const bool is_terminal = to_stdout && columns;
  std::uint64_t width = io::parse_number(environment("COLUMNS")).value_or(0);
  if (width == 0 && is_terminal) width = *columns;
  return {.width = width == 0 ? view::Terminal{}.width : saturated_size(std::clamp(width, kNarrowest, kWidest)),
          .colour = is_terminal && environment("NO_COLOR").empty() && environment("TERM") != "dumb"};
}

struct Renderer {
  SceneRequest request;
  std::function<std::string(const Scene&)> render;
};

Renderer choose_renderer(const Settings& settings) {
  const std::string path = settings.text("--output").value_or("-");
  if (io::has_extension(path, ".html") || io::has_extension(path, ".htm"))
    return {view::kPageRequest, view::render_page};
  if (io::has_extension(path, ".svg")) return {view::kSvgRequest, view::render_svg};
  if (path != "-" && !io::has_extension(path, ".txt"))
    settings.reject("--output", "a name that ends in .html, .svg or .txt");
  const view::Terminal terminal = find_terminal(path == "-");
  return {view::terminal_request(terminal), [=](const Scene& scene) { return view::render_terminal(scene, terminal); }};
}

std::optional<io::InputFile> find_answer(const Request& request) {
  const std::optional<std::string> path = request.settings.text("--answer");
  if (!path) return std::nullopt;
  if (*path == "-" && request.file.path == "-" && !request.settings.has("--size"))
    throw ArgumentError("only one of FILE and --answer can be standard input");
  // The checker would call a missing file malformed, but here it is a slip of the user's. A pipe opens only once.
  io::InputFile answer{*path};
  if (!platform::is_stream(*path)) {
    char byte = 0;
    static_cast<void>(io::Source(answer).read({&byte, 1}));
  }
  return answer;
}

std::optional<Cell> parse_corner(std::string_view text) {
  const auto corner = parse_pair(text, ",");
  if (!corner) return std::nullopt;
  return Cell{saturated_size(corner->first), saturated_size(corner->second)};
}

std::optional<WindowRequest> find_window(const Settings& settings) {
  if (!settings.has("--window")) return std::nullopt;
  const std::string text = io::normalised(*settings.text("--window"));
  const std::size_t colon = text.find(':');
  const bool has_two_corners = colon != std::string::npos;
  const std::optional<Cell> top_left = parse_corner(text.substr(0, colon));
  const std::optional<Cell> bottom_right = has_two_corners ? parse_corner(text.substr(colon + 1)) : std::nullopt;
  if (!top_left || (has_two_corners && !bottom_right))
    settings.reject("--window", "a top left corner R,C, or R,C:R,C with the bottom right corner too");
  return WindowRequest{*top_left, bottom_right};
}

int run_show(const Invocation& invocation) {
  const Request request = invocation.request("FILE");
  Renderer renderer = choose_renderer(invocation.settings);
  renderer.request.answer = find_answer(request);
  if (request.file.path != "-") renderer.request.board_name = request.file.path;
  renderer.request.moment = request.settings.number("--at", {"a second or a number of steps"});
  renderer.request.window = find_window(request.settings);
  renderer.request.board_only = request.settings.has("--hide-solution");
  if (renderer.request.board_only && renderer.request.answer)
    throw ArgumentError("--answer draws a solution, so it cannot go with --hide-solution");
  const Scene scene = invocation.flags().make_scene(request, renderer.request);
  invocation.write_output([&](io::Output& output) { output.write(renderer.render(scene)); });

  if (invocation.settings.text("--output").value_or("-") != "-") {
    if (scene.unproved || renderer.request.answer) request.note(scene.headline.text);
    for (const io::Message& note : scene.notes) request.note(note);
  }
  return scene.unproved ? kShowCommand.exit_codes.out_of_time : 0;
}

}  // namespace

constinit const Command kShowCommand{
    .name = "show",
    .summary = "Draw the board and its solution: in the terminal, as a figure or as a page",
    .description =
        "A page works offline and plays the solution step by step. A large board is cropped, with a note. Exits 0 once "
        "it has drawn, even a wrong --answer; 1 if it cannot write; 2 for bad usage, bad input or a board past a "
        "limit; and 3 if the budget runs out before a proof, with what is known drawn and labelled as unproved.",
    .examples = kShowExamples,
    .operands = kShowOperands,
    .options = kShowOptions,
    .puzzle_options = &PuzzleFlags::options,
    .run = run_show,
};

}  // namespace gridsmith::cli
