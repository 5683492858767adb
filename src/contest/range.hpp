#pragma once

#include <string>
#include <vector>

namespace gridsmith {
namespace contest {

/// One of a contest's limits, ends included.
struct Range {
  long long lowest;
  long long highest;

  bool holds(long long value) const { return value >= lowest && value <= highest; }
  std::string describe() const { return std::to_string(lowest) + " to " + std::to_string(highest); }
};

/// Reads the board that ends a test, row by row, and the end of the file, from a StrictReader or a TokenReader.
template <typename Reader>
std::vector<long long> read_board(Reader& reader, const char* what, Range range, long long rows, long long columns) {
  std::vector<long long> values;
  for (long long row = 0; row < rows; ++row)
    for (long long column = 1; column <= columns; ++column)
      values.push_back(reader.read_number(what, range, column == columns ? '\n' : ' '));
  reader.read_end();
  return values;
}

}  // namespace contest
}  // namespace gridsmith
