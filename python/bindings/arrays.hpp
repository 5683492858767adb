#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "gridsmith/grid.hpp"
#include "io/board_reader.hpp"

/// NumPy arrays, in and out. An array is read in place where it can be, and nothing in it is wrapped or cut.
namespace gridsmith::python {

namespace nb = nanobind;

using Shape = std::vector<std::size_t>;

[[nodiscard]] inline Shape shape_of(Size size) { return {size.rows, size.columns}; }

/// An argument that is an array of numbers, of any type, order and stride.
class NumberArray {
 public:
  /// Nothing for a list, or any other object that `to_given` must read. It copies nothing.
  [[nodiscard]] static std::optional<NumberArray> of(nb::handle object, std::string name);

  [[nodiscard]] nb::handle object() const { return array_; }
  [[nodiscard]] const Shape& shape() const { return shape_; }
  /// For two dimensions. Throws unless there is a cell, and LimitError for a side above `most_side`.
  [[nodiscard]] Size board_size(std::uint64_t most_side) const;

  /// Both give the numbers by rows, or throw ArgumentError for the first that breaks the rule.
  /// The lowest byte of each lasts as long as this object.
  [[nodiscard]] std::span<const std::uint8_t> low_bytes(const io::NumberRule& rule);
  [[nodiscard]] std::vector<std::uint64_t> words(const io::NumberRule& rule);

 private:
  template <typename Take>
  auto with_checked(const io::NumberRule& rule, Take take);
  [[noreturn]] void reject(std::size_t index, const io::NumberRule& rule) const;

  nb::object array_;
  std::string name_;
  Shape shape_;
  /// Set once the numbers lie by rows, as bools, bytes or 64-bit integers.
  nb::ndarray<nb::ro, nb::c_contig, nb::device::cpu> by_rows_;
  std::vector<std::uint8_t> low_bytes_;
};

/// Rows of whole numbers, from an array or from lists. If it `takes_none`, None is io::kGap.
[[nodiscard]] Grid<std::uint64_t> to_grid(nb::handle object, const std::string& name, const io::NumberRule& rule,
                                          std::uint64_t most_side, bool takes_none = false);

/// A read-only array of `Item` over the bytes of `values`, with no copy.
template <typename Item, typename Value>
[[nodiscard]] nb::object to_array(std::vector<Value> values, const Shape& shape) {
  static_assert(sizeof(Item) == sizeof(Value));
  // NumPy wants an address even for no items.
  values.reserve(1);
  auto held = std::make_unique<std::vector<Value>>(std::move(values));
  const void* const start = held->data();
  const nb::capsule owner(held.get(), [](void* vector) noexcept { delete static_cast<std::vector<Value>*>(vector); });
  static_cast<void>(held.release());
  return nb::ndarray<nb::numpy, const Item>(static_cast<const Item*>(start), shape.size(), shape.data(), owner).cast();
}

/// `Item` is bool or std::uint8_t.
template <typename Item>
[[nodiscard]] nb::object to_array(const BitGrid& bits);

[[nodiscard]] nb::object to_array(const Grid<std::uint64_t>& grid);

}  // namespace gridsmith::python
