#include "reading.hpp"

#include "io/errors.hpp"

namespace gridsmith::testing {
namespace {

constexpr std::uint64_t kMostSide = 65'536;

template <typename Name>
std::string join_cells(Size size, Name name) {
  std::string text;
  for (std::size_t row = 0; row < size.rows; ++row)
    for (std::size_t column = 0; column < size.columns; ++column)
      text += (column != 0 ? " " : row != 0 ? "/" : "") + name(Cell{row, column});
  return text;
}

template <typename Read>
Reading attempt(const std::string& text, Read read) {
  const io::InputFile file{"board", text};
  io::Source source(file);
  Reading reading;
  try {
    reading.board =
        read(source, io::Listener{[&](const io::Message& note) { reading.notes.append(note.text()) += '\n'; }});
  } catch (const io::InputError& error) {
    reading.error = error.what();
  }
  return reading;
}

Reading read_numbers(const std::string& text, const io::Layout& layout, const io::BoardRules& rules,
                     const io::NumberRule& rule) {
  return attempt(text, [&](io::Source& source, const io::Listener& listener) {
    io::BoardReader reader(source, layout, rules, listener);
    if (reader.has_header()) {
      const std::uint64_t rows = reader.read_header({"a side", 1, kMostSide});
      reader.expect({rows, rules.square ? rows : reader.read_header({"a side", 1, kMostSide})});
      for (std::size_t number = rules.square ? 1 : 2; number < rules.header_numbers; ++number)
        static_cast<void>(reader.read_header({"a parameter"}));
    }
    std::vector<std::uint64_t> values;
    const Size size = reader.read_numbers(rule, [&](std::uint64_t value) { values.push_back(value); });
    return describe_board(Grid<std::uint64_t>::from_values(size, values));
  });
}

std::string describe_lights(const io::Lights& lights) {
  return join_cells(lights.cells.size(), [&](Cell cell) {
    return lights.holes.rows() != 0 && lights.holes[cell] ? "_" : std::to_string(lights.cells[cell]);
  });
}

}  // namespace

std::string describe_board(const Grid<std::uint64_t>& cells) {
  return join_cells(cells.size(), [&](Cell cell) { return std::to_string(cells[cell]); });
}

Reading read_counts(const std::string& text, const io::Layout& layout) {
  return read_numbers(text, layout, {kMostSide, 1'000'000, 2, false}, {"a count", 0, 1'000'000'000'000'000'000});
}

Reading read_periods(const std::string& text, const io::Layout& layout) {
  return read_numbers(text, layout, {kMostSide, 1'000'000, 4, true, 1}, {"a period", 1, 1'000'000'000'000'000'000});
}

Reading read_lights(const std::string& text, const io::Layout& layout, const io::LightStyle& style) {
  return attempt(text, [&](io::Source& source, const io::Listener& listener) {
    io::LightsReader reader(source, layout, style, kMostSide, listener);
    std::string all;
    while (const std::optional<io::Lights> lights = reader.next())
      all += (all.empty() ? "" : " & ") + describe_lights(*lights);
    return all;
  });
}

}  // namespace gridsmith::testing
