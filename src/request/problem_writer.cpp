#include "request/problem_writer.hpp"

#include <utility>

#include "io/text.hpp"
#include "request/title_line.hpp"

namespace gridsmith {

BoardStyle board_style(const Settings& writing, std::string_view unless) {
  const std::string path = writing.get(kOutputOption).value_or("-");
  const std::optional<std::string> format = writing.get(kFormatOption);
  BoardStyle style{format ? format_named(*format) : format_of(path)};
  if (style.format == io::Format::contest) {
    if (unless.empty()) return style;
    if (format) throw io::UsageError(unless + io::advice("; use " + io::option(kFormatOption.name, "grid")));
    style.format = io::Format::grid;
  }
  if (io::has_extension(path, ".csv")) style.separator = ',';
  if (io::has_extension(path, ".tsv")) style.separator = '\t';
  return style;
}

void write_titled(const PuzzleCalls& calls, const Settings& writing, const LaidOutBoard& board,
                  const io::NoteSink& note, io::Output& output) {
  const io::Format format = board.style.format;
  Settings needed;
  if (format != format_of(writing.get(kOutputOption).value_or("-")))
    needed.set(kFormatOption.name, std::string(name_of(format)));
  needed.complete_from(board.rest, {});
  if (needed.entries().empty()) return board.write(output);
  if (writing.has(kFormatOption)) {
    board.write(output);
    return note("to solve this board, give" + option_words(calls, needed));
  }

  // A bitmap's comments come after its first line.
  std::size_t bytes_before_title = format == io::Format::pbm ? std::string_view("P4\n").size() : 0;
  std::string title = title_line(calls, needed);
  io::Output titled([&](std::string_view bytes) {
    output.write(bytes.substr(0, bytes_before_title));
    output.write(std::exchange(title, ""));
    output.write(bytes.substr(std::exchange(bytes_before_title, 0)));
  });
  board.write(titled);
  titled.flush();
}

}  // namespace gridsmith
