// Gives text to the readers alone, in every style of lights. Each pair of ways to read one text must agree.
#include <cstdint>
#include <string>
#include <vector>

#include "fuzzing.hpp"
#include "io/lights_reader.hpp"
#include "io/text.hpp"

namespace gridsmith::fuzzing {
namespace {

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
    return read(source, io::Listener{[](const io::Message& note) { require_printable(note.text()); }});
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

Cells read_lights(const std::string& text, const io::Layout& layout, const io::LightStyle& style, Isa isa) {
  return attempt(text, [&](io::Source& source, const io::Listener& listener) {
    io::LightsReader reader(source, layout, style, kMostSide, listener, isa);
    Cells cells;
    while (const std::optional<io::Lights> lights = reader.next()) {
      append(lights->cells, cells);
      append(lights->holes, cells);
    }
    return cells;
  });
}

Cells read_parities(const std::string& text, const io::Layout& layout, bool field_by_field) {
  return attempt(text, [&](io::Source& source, const io::Listener& listener) {
    io::BoardReader reader(source, layout, {kMostSide, kMostSide * kMostSide, 2, false}, listener);
    if (reader.has_header()) {
      const std::size_t rows = reader.read_header({"the height", 1, kMostSide});
      reader.expect({rows, reader.read_header({"the width", 1, kMostSide})});
    }
    Cells cells;
    if (field_by_field) {
      const Size size = reader.read_numbers(
          kCount, [&](std::uint64_t count) { cells.push_back(count % 2); }, io::BoardReader::Pace::by_fields);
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
  const io::Layout layouts[] = {{},
                                {.lacks_parameters = true},
                                {io::Format::grid},
                                {.format = io::Format::grid, .by_extension = true},
                                {.skip = Size{1, 2}},
                                {.size = Size{2, 2}}};
  for (io::Layout layout : layouts) {
    require(read_parities(text, layout, true) == read_parities(text, layout, false), "a plain run was misread");
    for (const bool many : {false, true}) {
      layout.many = many;
      require(read_lights(text, layout, style, Isa::portable) == read_lights(text, layout, style, best_isa()),
              "the instruction sets disagree");
    }
  }
  attempt(text, [&](io::Source& source, const io::Listener& listener) {
    return Cells{io::read_state_grid(source, style, {}, kMostSide, listener).cells.size().rows};
  });
}

}  // namespace
}  // namespace gridsmith::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridsmith::fuzzing::try_text({reinterpret_cast<const char*>(data), size});
  return 0;
}
