#include "io/json_object.hpp"

#include <utility>

#include "core/bits.hpp"
#include "io/json/value.hpp"

namespace gridsmith::io {

void JsonObject::add_text(std::string_view key, std::string_view text) {
  start_member(key);
  output_.write(Value(text).json());
}

void JsonObject::add_number(std::string_view key, std::uint64_t number) {
  start_member(key);
  output_.write_numbers({number}, ',');
}

void JsonObject::add_flag(std::string_view key, bool flag) {
  start_member(key);
  output_.write(flag ? "true" : "false");
}

void JsonObject::add_cells(std::string_view key, const BitGrid& cells, std::size_t origin) {
  add_list(key);
  for_each_cell(cells, [&](Cell cell) { add_tuple({cell.row + origin, cell.column + origin}); });
}

void JsonObject::add_list(std::string_view key) {
  start_member(key);
  output_.write("[");
  list_closing_ = "]";
  tuple_opening_ = "[";
}

void JsonObject::add_tuple(std::initializer_list<std::uint64_t> numbers) {
  const std::string_view opening = std::exchange(tuple_opening_, ",[");
  const bool is_bare = numbers.size() == 1;
  output_.write(is_bare ? opening.substr(0, opening.size() - 1) : opening);
  output_.write_numbers(numbers, ',');
  if (!is_bare) output_.write("]");
}

void JsonObject::finish() {
  output_.write(list_closing_);
  output_.write("}\n");
}

void JsonObject::start_member(std::string_view key) {
  output_.write(std::exchange(list_closing_, ""));
  output_.write(std::exchange(opening_, ","));
  // Every key is a plain word.
  for (const std::string_view part : {std::string_view("\""), key, std::string_view("\":")}) output_.write(part);
}

}  // namespace gridsmith::io
