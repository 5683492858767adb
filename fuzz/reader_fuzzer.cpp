// Gives text to the readers alone, in every style of lights. Each pair of ways to read one text must agree.
#include <cstdint>
#include <string>
#include <vector>

#include "fuzzing.hpp"
#include "io/lights_reader.hpp"
#include "io/text.hpp"

namespace gridsmith::fuzzing {
namespace {

using Boards = io::LightsReader::Boards;
/// The size and then the cells of each board. Empty if the text was refused.
using Cells = std::vector<std::uint64_t>;

constexpr std::size_t kMostSide = 300;
constexpr io::NumberRule kCount{"a count", 0, 1'000'000'000'000'000'000};

void require_printable(std::string_view message) {
  require(io::printable(message) == message, "a message is not safe on a terminal");
}

template <typename Read>
Cells attempt(const std::string& text, Read read) {
  const io::InputFile file{"input", text};
  io::Source source(file);
  try {
    return read(source, io::Listener{require_printable});
  } catch (const io::InputError& error) {
    require_printable(error.what());
    return {};
  }
}

template <typename Board>
void append(const Board& board, Cells& cells) {
  cells.insert(cells.end(), {board.size().rows, board.size().columns});
  for (std::size_t row = 0; row < board.size().rows; ++row)
    for (std::size_t column = 0; column < board.size().columns; ++column) cells.push_back(board[{row, column}]);
}

Cells read_lights(const std::string& text, io::Format format, const io::LightStyle& style, Boards boards, Isa isa) {
  return attempt(text, [&](io::Source& source, const io::Listener& listener) {
    io::LightsReader reader(source, format, style, boards, kMostSide, listener, isa);
    Cells cells;
    while (const std::optional<io::Lights> lights = reader.next()) {
      append(lights->cells, cells);
      append(lights->holes, cells);
    }
    return cells;
  });
}

Cells read_parities(const std::string& text, io::Format format, bool field_by_field) {
  return attempt(text, [&](io::Source& source, const io::Listener& listener) {
    io::BoardReader reader(source, format, {kMostSide, kMostSide * kMostSide, 2, false}, listener);
    if (reader.has_header()) {
      const std::size_t rows = reader.read_header({"the height", 1, kMostSide});
      reader.expect({rows, reader.read_header({"the width", 1, kMostSide})});
    }
    Cells cells;
    if (field_by_field) {
      const Size size = reader.read_numbers(kCount, [&](std::uint64_t count) { cells.push_back(count % 2); });
      cells.insert(cells.begin(), {size.rows, size.columns});
    } else {
      append(reader.read_parity_grid(kCount), cells);
    }
    return cells;
  });
}

void try_text(const std::string& text) {
  const io::LightStyle styles[] = {{}, {.states = 3}, {.states = 200}, {.symbols = "-|["}, {.hole = "#"}};
  const io::LightStyle& style = styles[text.size() % std::size(styles)];
  for (const io::Format format : {io::Format::unstated, io::Format::grid}) {
    require(read_parities(text, format, true) == read_parities(text, format, false), "a plain run was misread");
    for (const Boards boards : {Boards::one, Boards::many})
      require(read_lights(text, format, style, boards, Isa::portable) ==
                  read_lights(text, format, style, boards, best_isa()),
              "the instruction sets disagree");
  }
  attempt(text, [&](io::Source& source, const io::Listener& listener) {
    return Cells{io::read_state_grid(source, style, kMostSide, listener).cells.size().rows};
  });
}

}  // namespace
}  // namespace gridsmith::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridsmith::fuzzing::try_text({reinterpret_cast<const char*>(data), size});
  return 0;
}
