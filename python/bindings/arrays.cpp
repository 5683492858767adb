#include "arrays.hpp"

#include <nanobind/stl/vector.h>

#include <algorithm>

#include "core/memory.hpp"
#include "core/value_grid.hpp"
#include "values.hpp"

namespace gridsmith::python {
namespace {

nb::object array_helper(const char* name) { return nb::module_::import_("gridsmith._arrays").attr(name); }

/// A loop with no early exit, which the compiler can vectorise.
template <typename Item>
bool all_hold(std::span<const Item> items, const io::NumberRule& rule) {
  Item least = ~Item{0};
  Item most = 0;
  for (const Item item : items) {
    least = std::min(least, item);
    most = std::max(most, item);
  }
  return items.empty() || (rule.holds(least) && rule.holds(most));
}

bool is_plain_type(nb::dlpack::dtype type) {
  return type == nb::dtype<bool>() || type == nb::dtype<std::uint8_t>() || type == nb::dtype<std::int64_t>();
}

}  // namespace

std::optional<NumberArray> NumberArray::of(nb::handle object, std::string name) {
  static const nb::handle array_type = nb::object(nb::module_::import_("numpy").attr("ndarray")).release();
  if (PyList_Check(object.ptr()) || PyTuple_Check(object.ptr())) return std::nullopt;
  NumberArray numbers;
  numbers.name_ = std::move(name);
  auto& by_rows = numbers.by_rows_;
  if (object.type().is(array_type) && nb::try_cast(object, by_rows, false) && is_plain_type(by_rows.dtype())) {
    numbers.array_ = nb::borrow(object);
    numbers.shape_.assign(by_rows.shape_ptr(), by_rows.shape_ptr() + by_rows.ndim());
    return numbers;
  }
  by_rows = {};
  numbers.array_ = array_helper("as_numbers")(object);
  if (numbers.array_.is_none()) return std::nullopt;
  numbers.shape_ = nb::cast<Shape>(numbers.array_.attr("shape"));
  return numbers;
}

Size NumberArray::board_size(std::uint64_t most_side) const {
  const Size size{shape_[0], shape_[1]};
  if (size.rows == 0 || size.columns == 0) throw ArgumentError(name_ + ": a board needs a cell");
  if (std::max(size.rows, size.columns) > most_side)
    throw LimitError(name_ + ": a side may be at most " + std::to_string(most_side));
  return size;
}

template <typename Take>
auto NumberArray::with_checked(const io::NumberRule& rule, Take take) {
  if (!by_rows_.is_valid()) {
    require_memory(nb::cast<double>(array_.attr("size")), name_);
    by_rows_ = nb::cast<decltype(by_rows_)>(array_helper("by_rows")(array_), false);
  }
  const auto checked = [&]<typename Item>(const Item* start) {
    const std::span items(start, by_rows_.size());
    const bool needs_no_check = by_rows_.dtype() == nb::dtype<bool>() && rule.holds(0) && rule.holds(1);
    if (needs_no_check || all_hold(items, rule)) return take(items);
    reject(std::ranges::find_if(items, [&](Item item) { return !rule.holds(item); }) - items.begin(), rule);
  };
  // A negative number is read as one past every rule's range.
  if (by_rows_.itemsize() != 1) return checked(static_cast<const std::uint64_t*>(by_rows_.data()));
  return checked(static_cast<const std::uint8_t*>(by_rows_.data()));
}

void NumberArray::reject(std::size_t index, const io::NumberRule& rule) const {
  const nb::object item = array_.attr("item")(index);
  std::string place;
  for (std::size_t axis = shape_.size(); axis-- > 0; index /= shape_[axis])
    place.insert(0, "[" + std::to_string(index % shape_[axis]) + "]");
  to_given(item, name_ + place).reject(rule.describe());
}

std::span<const std::uint8_t> NumberArray::low_bytes(const io::NumberRule& rule) {
  return with_checked(rule, [&]<typename Item>(std::span<const Item> items) {
    if constexpr (sizeof(Item) == 1) {
      return items;
    } else {
      low_bytes_.assign(items.begin(), items.end());
      return std::span<const std::uint8_t>(low_bytes_);
    }
  });
}

std::vector<std::uint64_t> NumberArray::words(const io::NumberRule& rule) {
  return with_checked(rule, [&](auto items) {
    require_memory(static_cast<double>(items.size()) * sizeof(std::uint64_t), name_);
    return std::vector<std::uint64_t>(items.begin(), items.end());
  });
}

Grid<std::uint64_t> to_grid(nb::handle object, const std::string& name, const io::NumberRule& rule,
                            std::uint64_t most_side, bool takes_none) {
  if (std::optional<NumberArray> array = NumberArray::of(object, name); array && array->shape().size() == 2) {
    const Size size = array->board_size(most_side);
    return Grid<std::uint64_t>::from_values(size, array->words(rule));
  }
  return type::read_grid(to_given(object, name), {rule, most_side, takes_none});
}

template <typename Item>
nb::object to_array(const BitGrid& bits) {
  const std::size_t bytes = bits.size().area();
  require_memory(static_cast<double>(bytes), "this array");
  auto cells = std::make_unique_for_overwrite<std::uint8_t[]>(bytes);
  std::uint8_t* const start = cells.get();
  prefer_huge_pages(start, bytes);
  unpack(bits, {start, bytes});
  const nb::capsule owner(start, [](void* block) noexcept { delete[] static_cast<std::uint8_t*>(block); });
  static_cast<void>(cells.release());
  const auto* const items = reinterpret_cast<const Item*>(start);
  return nb::ndarray<nb::numpy, const Item>(items, {bits.rows(), bits.columns()}, owner).cast();
}

template nb::object to_array<bool>(const BitGrid& bits);
template nb::object to_array<std::uint8_t>(const BitGrid& bits);

nb::object to_array(const Grid<std::uint64_t>& grid) {
  return to_array<std::int64_t>(std::vector(grid.values().begin(), grid.values().end()), shape_of(grid.size()));
}

}  // namespace gridsmith::python
