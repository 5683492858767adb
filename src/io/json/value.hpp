#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gridsmith::io {

/// What JSON can hold, and so what a flag, a member of a file, or a keyword of Python or JavaScript gives. Copies of a
/// list are cheap.
class Value {
 public:
  using List = std::vector<Value>;
  /// A list of whole numbers and nulls, such as a row of a board, at a fraction of a List's memory.
  struct Wholes {
    static constexpr std::int64_t kNull = std::numeric_limits<std::int64_t>::min();

    std::vector<std::int64_t> numbers;
    /// Empty, or the offset of each.
    std::vector<std::uint32_t> offsets = {};
  };
  /// The name of each is a string.
  using Members = std::vector<std::pair<Value, Value>>;

  /// Null.
  Value() = default;
  Value(bool flag) : data_(flag) {}
  template <std::unsigned_integral Whole>
  Value(Whole number) : data_(std::uint64_t{number}) {}
  template <std::signed_integral Integer>
  Value(Integer number) : data_(number < 0 ? Data(std::int64_t{number}) : Data(static_cast<std::uint64_t>(number))) {}
  Value(double number) : data_(number) {}
  Value(std::string text) : data_(std::move(text)) {}
  Value(std::string_view text) : Value(std::string(text)) {}
  Value(const char* text) : Value(std::string(text)) {}
  Value(List list) : data_(std::make_shared<const List>(std::move(list))) {}
  Value(Wholes list) : data_(std::make_shared<const Wholes>(std::move(list))) {}
  Value(Members members) : data_(std::make_shared<const Members>(std::move(members))) {}

  /// Where it starts, in the text from which it was parsed.
  std::uint32_t offset = 0;

  [[nodiscard]] bool is_null() const { return std::holds_alternative<std::nullptr_t>(data_); }
  [[nodiscard]] bool is_list() const { return shared<List>() != nullptr || wholes() != nullptr; }
  /// Each of these is null or empty for a value of another type.
  [[nodiscard]] const bool* flag() const { return std::get_if<bool>(&data_); }
  [[nodiscard]] const std::string* string() const { return std::get_if<std::string>(&data_); }
  [[nodiscard]] const Wholes* wholes() const { return shared<Wholes>(); }
  [[nodiscard]] const Members* members() const { return shared<Members>(); }
  [[nodiscard]] std::optional<double> real() const;
  /// 4.0 is whole, but a number written so from 10^11 up is not, since a spreadsheet may have rounded it.
  [[nodiscard]] std::optional<std::uint64_t> whole() const;

  /// The items of a list; none for any other value.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Value operator[](std::size_t index) const;
  /// Null unless this is an object with such a member.
  [[nodiscard]] Value member(std::string_view name) const;

  /// On one line. A number past 2^53 becomes a string, which JavaScript cannot round.
  [[nodiscard]] std::string json() const;

 private:
  using Data = std::variant<std::nullptr_t, bool, std::uint64_t, std::int64_t, double, std::string,
                            std::shared_ptr<const List>, std::shared_ptr<const Wholes>, std::shared_ptr<const Members>>;

  template <typename Compound>
  [[nodiscard]] const Compound* shared() const {
    const auto* pointer = std::get_if<std::shared_ptr<const Compound>>(&data_);
    return pointer != nullptr ? pointer->get() : nullptr;
  }

  Data data_ = nullptr;
};

}  // namespace gridsmith::io
