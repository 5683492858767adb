#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "gridsmith/grid.hpp"
#include "io/output.hpp"

namespace gridsmith::io {

/// Writes one JSON object on one line as it goes, because an answer's list may be far larger than memory.
class JsonObject {
 public:
  /// Its first member names the puzzle.
  JsonObject(Output& output, std::string_view puzzle) : output_(output) { add_text("puzzle", puzzle); }

  void add_text(std::string_view key, std::string_view text);
  void add_number(std::string_view key, std::uint64_t number);
  void add_flag(std::string_view key, bool flag);
  /// A list of [row, column], counted from `origin`.
  void add_cells(std::string_view key, const BitGrid& cells, std::size_t origin);

  /// Starts a list of tuples, which lasts until the next member or the end. A tuple of one is a bare number.
  void add_list(std::string_view key);
  void add_tuple(std::initializer_list<std::uint64_t> numbers);

  /// For a value that the caller then writes to the output.
  void start_member(std::string_view key);

  void finish();

 private:
  Output& output_;
  /// What must be written before the next member or the closing brace, and before the next tuple.
  std::string_view opening_ = "{";
  std::string_view list_closing_;
  std::string_view tuple_opening_;
};

}  // namespace gridsmith::io
