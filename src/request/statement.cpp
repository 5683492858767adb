#include "request/statement.hpp"

#include <utility>

#include "core/bits.hpp"
#include "io/json/parser.hpp"
#include "io/text.hpp"
#include "request/problem_file.hpp"
#include "request/title_line.hpp"

namespace gridsmith {
namespace {

using io::Format;

/// A C initialiser such as {{1, 0}, {0, 1}} starts with a brace too, but goes on with no name.
bool starts_an_object(std::string_view start) {
  std::size_t offset = io::skip_comments(start, 0);
  if (start.substr(offset).starts_with('[')) offset = io::skip_comments(start, offset + 1);
  if (!start.substr(offset).starts_with('{')) return false;
  const std::string_view next = start.substr(io::skip_comments(start, offset + 1), 1);
  return next.find_first_of("{0123456789") == std::string_view::npos;
}

/// A saved game, a web address that ends in a game ID, or an ID, which starts like "3x3:d0".
bool starts_a_tatham_game(std::string_view start) {
  start.remove_prefix(io::skip_blanks(start, 0));
  const std::string_view word = start.substr(0, start.find_first_of(" \t\r\n"));
  if (word.starts_with("SAVEFILE:")) return true;
  if (word.find("flip.html#") != std::string_view::npos) return true;
  const std::size_t mark = word.find_first_not_of("0123456789xcr");
  const bool has_size = word.find_first_of("123456789") == 0 && word.find('x') < mark;
  return has_size && word.find_first_of(":#") == mark && word.find_first_of("0123456789abcdef", mark) == mark + 1;
}

/// A diagram and then a button, as in "[.##.] (3)".
bool starts_a_machine(std::string_view start) {
  start.remove_prefix(io::skip_blanks(start, 0));
  const std::size_t end = start.find_first_not_of(".#", 1);
  return start.starts_with('[') && end > 1 && start.find(']') == end &&
         start.find_first_not_of(" \t", end + 1) == start.find('(') && start.find('(') != std::string_view::npos;
}

/// The kinds of file that their first bytes give away. Any other is a board as text, or a bitmap.
constexpr std::pair<Format, bool (*)(std::string_view)> kSelfEvident[] = {
    {Format::problem, starts_an_object},
    {Format::tatham, starts_a_tatham_game},
    {Format::machines, starts_a_machine},
};

io::Layout layout_of(const Settings& settings, std::string_view path, std::string_view start) {
  io::Layout layout;
  if (const std::optional<type::Pair> skip = settings.get(kSkipOption))
    layout.skip = Size{saturated_size(skip->first), saturated_size(skip->second)};
  if (const std::optional<std::string> name = settings.get(kFormatOption)) {
    layout.format = format_named(*name);
    if (layout.format == Format::json) layout.format = starts_an_object(start) ? Format::problem : Format::grid;
    return layout;
  }
  for (const auto& [format, fits] : kSelfEvident)
    if (fits(start)) layout.format = format;
  const Format by_name = format_of(path);
  if (layout.format == Format::unstated && (by_name == Format::grid || by_name == Format::pbm)) {
    layout.format = by_name;
    layout.by_extension = true;
  }
  return layout;
}

}  // namespace

std::vector<StatedProblem> read_statements(const PuzzleCalls& calls, const Request& request) {
  const std::vector<OptionSpec> specs = calls.all_options();
  request.settings.refuse_conflicts(specs);
  StatedProblem statement{request.settings,
                          {.file = {}, .note = request.note, .progress = request.options.on_progress}};
  if (!calls.needs_board(request.settings) || request.settings.has(calls.board_member)) {
    for (const std::string_view name : {kFormatOption.name, kSkipOption.name})
      if (request.settings.has(name))
        throw io::UsageError(io::option(name) + " says how to read a file, and none is read");
    return {statement};
  }

  constexpr std::size_t kBytesSeen = 4096;
  Input& input = statement.input;
  input.file = io::peeked(request.file, kBytesSeen);
  const std::optional<TitleLine> title = take_title_line(calls, request, input.file);
  if (title) complete_problem(calls, statement.settings, title->settings);
  const bool goes_by_title = title && format_of(request.file.path) == Format::contest;
  input.layout = layout_of(statement.settings, goes_by_title ? title->file_name : request.file.path, *input.file.text);
  input.layout.all_are_cells = title.has_value();

  const Format format = input.layout.format;
  if (input.layout.skip && format != Format::grid && format != Format::unstated)
    throw io::UsageError(io::option(kSkipOption.name) + " is for a grid, and this input is none");
  if (format != Format::problem) return {statement};
  std::vector<StatedProblem> statements;
  for (const Settings& members : read_problem_file(calls, input.file, request.settings.has("many"))) {
    statements.push_back({statement.settings, {.file = {}, .note = request.note}});
    complete_problem(calls, statements.back().settings, members);
  }
  return statements;
}

}  // namespace gridsmith
