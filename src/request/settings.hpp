#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "request/option_types.hpp"

namespace gridsmith {

/// The options that were given, by name: on a command line, in a file, or as keywords. Every reader throws as
/// Given::fail does.
class Settings {
 public:
  using Entry = std::pair<std::string, Given>;

  Settings() = default;
  Settings(std::initializer_list<std::pair<std::string_view, io::Value>> values);

  /// Null and false leave the option as not given.
  void set(std::string_view name, Given given);
  void set(std::string_view name, io::Value value) { set(name, Given{io::option(name), std::move(value)}); }
  void erase(std::string_view name) { set(name, io::Value()); }
  /// Adds each option of `weaker`, unless it is given here or one that excludes it is.
  void complete_from(const Settings& weaker, std::span<const OptionSpec> specs);

  /// In the order given.
  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
  /// Null if it is not given.
  [[nodiscard]] const Given* find(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
  [[nodiscard]] bool has(const OptionSpec& option) const { return has(option.name); }

  template <typename Type>
  [[nodiscard]] auto get(const Option<Type>& option) const {
    const Given* given = find(option.name);
    return given != nullptr ? std::optional(Type::read(*given, option)) : std::nullopt;
  }
  [[nodiscard]] bool is_on(const Option<type::Flag>& flag) const { return get(flag).value_or(false); }
  /// Also throws if the square is off the board.
  [[nodiscard]] std::optional<Cell> get(const Option<type::Square>& option, Size board) const;
  /// For an operand, or an option whose value is any string.
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const {
    return get(Option<type::Text>({name, "", ""}));
  }
  /// For an option whose range is known only at run time.
  [[nodiscard]] std::optional<std::uint64_t> whole(std::string_view name, const io::NumberRule& range) const {
    return get(Option<type::Whole>({.name = name, .value = "", .help = "", .range = range}));
  }

  /// Throws if two were given that exclude each other.
  void refuse_conflicts(std::span<const OptionSpec> specs) const;
  /// Throws if both were given.
  void forbid_together(std::string_view first, std::string_view second) const;
  /// Throws "NAME: expected EXPECTED, found VALUE", for an option that was given.
  [[noreturn]] void reject(std::string_view name, const io::Message& expected) const { find(name)->reject(expected); }

  /// Returns `work()`. If that refuses the value of an option that is given here, the message gains the value and its
  /// place.
  template <typename Work>
  auto quoting_values(Work work) const {
    try {
      return work();
    } catch (const io::OptionError& error) {
      if (has(error.name)) reject(error.name, error.expected);
      throw;
    }
  }

 private:
  std::vector<Entry> entries_;
};

/// Null if there is none of this name in these scopes.
[[nodiscard]] const OptionSpec* find_option(std::span<const OptionSpec> specs, std::string_view name,
                                            unsigned scopes = ~0U);

}  // namespace gridsmith
