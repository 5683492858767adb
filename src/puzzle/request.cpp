#include "puzzle/request.hpp"

#include "io/text.hpp"

namespace gridsmith {

io::Format Request::format() const {
  if (const auto name = settings.text("--format"))
    return *name == "pbm" ? io::Format::pbm : *name == "grid" ? io::Format::grid : io::Format::contest;
  if (io::has_extension(input.path, ".csv") || io::has_extension(input.path, ".tsv")) return io::Format::grid;
  return io::has_extension(input.path, ".pbm") ? io::Format::pbm : io::Format::contest;
}

io::Format Request::text_format() const {
  if (format() == io::Format::pbm) throw ArgumentError("only flip reads PBM bitmaps; use --format contest or grid");
  return format();
}

}  // namespace gridsmith
