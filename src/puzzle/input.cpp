#include "puzzle/input.hpp"

#include <string>
#include <utility>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace gridsmith {
namespace {

constexpr std::pair<std::string_view, io::Format> kFormatNames[] = {
    {"contest", io::Format::contest}, {"grid", io::Format::grid},     {"pbm", io::Format::pbm},
    {"json", io::Format::json},       {"tatham", io::Format::tatham}, {"problem", io::Format::problem}};

}  // namespace

io::Format format_named(std::string_view name) {
  for (const auto& [known, format] : kFormatNames)
    if (name == known) return format;
  throw Error("a name has no format");
}

std::string_view name_of(io::Format format) {
  for (const auto& [name, known] : kFormatNames)
    if (format == known) return name;
  throw Error("a format has no name");
}

io::Format format_of(std::string_view path) {
  if (io::has_extension(path, ".csv") || io::has_extension(path, ".tsv")) return io::Format::grid;
  if (io::has_extension(path, ".json")) return io::Format::problem;
  return io::has_extension(path, ".pbm") ? io::Format::pbm : io::Format::contest;
}

io::Layout Input::text_layout() const {
  constexpr std::pair<io::Format, const char*> kFlipsOwn[] = {
      {io::Format::pbm, "PBM bitmaps"}, {io::Format::tatham, "game IDs"}, {io::Format::machines, "lines of buttons"}};
  for (const auto& [format, name] : kFlipsOwn)
    if (layout.format == format)
      throw io::UsageError("only flip reads " + io::Message(name) +
                           io::advice("; use " + io::option("format", "contest") + " or grid"));
  return layout;
}

}  // namespace gridsmith
