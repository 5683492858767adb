#include "even/read.hpp"

#include "core/bits.hpp"

namespace gridsmith::even {

io::BoardReader start_reading(io::Source& source, const Input& input, Goal goal) {
  const std::size_t most_cells = goal == Goal::fewest ? kMaxFewestCells : saturated_size(kMaxCells);
  io::BoardReader reader(source, input.text_layout(), {most_cells, most_cells, 2, false}, input.listener());
  if (reader.has_header()) {
    const std::size_t rows = saturated_size(reader.read_header({"the height H", 1, most_cells}));
    const std::size_t columns = saturated_size(reader.read_header({"the width W", 1, most_cells}));
    reader.expect({rows, columns});
  }
  return reader;
}

Problem read_problem(const Input& input, Goal goal) {
  io::Source source(input.file);
  return {start_reading(source, input, goal).read_parity_grid(kCoinCount)};
}

}  // namespace gridsmith::even
