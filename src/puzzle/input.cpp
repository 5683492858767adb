#include "puzzle/input.hpp"

#include <string>
#include <utility>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace gridsmith {
namespace {

constexpr std::pair<std::string_view, io::Format> kFormatNames[] = {{"contest", io::Format::contest},
                                                                    {"grid", io::Format::grid},
                                                                    {"pbm", io::Format::pbm},
                                                                    {"json", io::Format::json},
                                                                    {"tatham", io::Format::tatham}};

}  // namespace

io::Format format_named(std::string_view name) {
  for (const auto& [known, format] : kFormatNames)
    if (name == known) return format;
  throw io::OptionError("format", "contest, grid, pbm, json or tatham");
}

std::string_view name_of(io::Format format) {
  for (const auto& [name, known] : kFormatNames)
    if (format == known) return name;
  throw Error("a format has no name");
}

io::Format format_of(std::string_view path) {
  if (io::has_extension(path, ".csv") || io::has_extension(path, ".tsv")) return io::Format::grid;
  return io::has_extension(path, ".pbm") ? io::Format::pbm : io::Format::contest;
}

io::Format Input::format() const {
  if (stated_format) return *stated_format;
  if (io::has_extension(file.path, ".json")) return io::Format::json;
  const io::Format by_extension = format_of(file.path);
  return by_extension == io::Format::contest ? io::Format::unstated : by_extension;
}

io::Format Input::text_format() const {
  if (format() == io::Format::pbm || format() == io::Format::tatham)
    throw io::UsageError(std::string("only flip reads ") + (format() == io::Format::pbm ? "PBM bitmaps" : "game IDs") +
                         "; use " + io::option("format", "contest") + " or grid");
  if (format() != io::Format::json) return format();
  // A file of that name may also hold a contest input, as `gen` writes one there.
  return stated_format ? io::Format::grid : io::Format::unstated;
}

void require_on_board(std::string_view name, Cell cell, Size board) {
  if (!board.contains(cell))
    throw io::OptionError(name,
                          "a place from 1,1 to " + std::to_string(board.rows) + "," + std::to_string(board.columns));
}

}  // namespace gridsmith
