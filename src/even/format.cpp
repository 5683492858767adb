#include "even/format.hpp"

namespace gridsmith::even {

io::BoardReader start_reading(io::Source& source, const Request& request) {
  const std::uint64_t most_cells = request.settings.has("--fewest") ? kMaxFewestCells : kMaxCells;
  io::BoardReader reader(source, request.text_format(), {most_cells, most_cells}, request.note);
  if (reader.has_header()) {
    const std::uint64_t rows = reader.read_header({"the height H", 1, most_cells});
    reader.expect({rows, reader.read_header({"the width W", 1, most_cells})});
  }
  return reader;
}

}  // namespace gridsmith::even
