#include "io/output.hpp"

#include <algorithm>
#include <charconv>

#include "core/bits.hpp"

namespace gridsmith::io {

void Output::write(std::string_view text) {
  while (!text.empty()) {
    const std::string_view part = text.substr(0, kCapacity);
    advance_to(std::ranges::copy(part, reserve(part.size())).out);
    text.remove_prefix(part.size());
  }
}

void Output::write_numbers(std::initializer_list<std::uint64_t> numbers, char separator) {
  constexpr std::size_t kMostDigits = 20;
  char* const start = reserve(numbers.size() * (kMostDigits + 1));
  char* end = start;
  for (const std::uint64_t number : numbers) {
    if (end != start) *end++ = separator;
    end = std::to_chars(end, end + kMostDigits, number).ptr;
  }
  advance_to(end);
}

void Output::write_line(std::initializer_list<std::uint64_t> numbers) {
  write_numbers(numbers, ' ');
  *reserve(1) = '\n';
  ++used_;
}

void Output::flush() {
  if (used_ != 0) sink_({buffer_.get(), std::exchange(used_, 0)});
}

std::string written_by(const std::function<void(Output&)>& produce) {
  std::string text;
  Output output([&](std::string_view bytes) { text += bytes; });
  produce(output);
  output.flush();
  return text;
}

void write_cell_list(Output& output, const BitGrid& cells, std::size_t origin) {
  output.write_line({cells.count()});
  for_each_cell(cells, [&](Cell cell) { output.write_line({cell.row + origin, cell.column + origin}); });
}

}  // namespace gridsmith::io
