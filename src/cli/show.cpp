#include <algorithm>
#include <cstdlib>

#include "cli/registry.hpp"
#include "core/bits.hpp"
#include "io/text.hpp"
#include "jobs/drawing.hpp"
#include "platform/terminal.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kShowExamples[] = {
    "gridsmith show knight samples/knight-2.in --path 1,4",
    "gridsmith show flip --size 5 --all-on --distance 1 -o lights.html",
    "gridsmith show even samples/even-1.in --answer samples/even-1.ans --at 2 -o moves.svg",
};
constexpr Operand kShowOperands[] = {kFileOperand};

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

int run_show(const Invocation& invocation) {
  const Request request = invocation.request("FILE");
  const bool to_stdout = request.settings.get(kPictureOption).value_or("-") == "-";
  Renderer renderer = choose_renderer(request.settings, find_terminal(to_stdout));
  if (request.file.path != "-") renderer.request.board_name = request.file.path;
  const Scene scene = scene_for(invocation.calls, request, renderer.request);
  invocation.write_output([&](io::Output& output) { output.write(renderer.render(scene)); });

  if (!to_stdout) note_scene(scene, request);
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
    .scope = scope::show,
    .run = run_show,
};

}  // namespace gridsmith::cli
