#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/board_reader.hpp"
#include "io/json/document.hpp"
#include "io/json/value.hpp"

namespace gridsmith {

/// Where an option may be given. Add them with |.
namespace scope {
inline constexpr unsigned solve = 1;
inline constexpr unsigned check = 2;
inline constexpr unsigned show = 4;
inline constexpr unsigned gen = 8;
inline constexpr unsigned title_line = 16;
inline constexpr unsigned problem_file = 32;

/// It says what is asked about a problem.
inline constexpr unsigned question = solve | check | show;
/// It states a problem.
inline constexpr unsigned rule = question | gen | title_line | problem_file;
}  // namespace scope

/// The one declaration of an option. Flags, help, the manual, title lines, problem files and their schema are made from
/// it, and Python's keywords and the TypeScript types are tested against it.
struct OptionSpec {
  /// Such as "max-period".
  std::string_view name;
  /// Such as "A,B"; empty for a flag. "on|off" lists the only values allowed. FILE and DIR are read, and PATH is
  /// written.
  std::string_view value;
  std::string_view help;
  /// Such as "-o".
  std::string_view short_name = {};
  unsigned scope = 0;
  /// For a whole number, or for the sides of a size.
  io::NumberRule range = {};
  /// The names of the options that cannot stand beside it, with spaces between them.
  std::string_view excludes = {};
  /// The members of its JSON Schema, if a problem file may hold it.
  std::string_view schema = {};

  /// The words that it takes, such as "on" and "off" of "on|off|N".
  [[nodiscard]] std::vector<std::string> choices() const;
  [[nodiscard]] bool takes_only_choices() const;
  [[nodiscard]] bool conflicts_with(const OptionSpec& other) const;
};

/// An option whose value `Type::read(given, spec)` checks and converts: see option_types.hpp.
template <typename Type>
struct Option : OptionSpec {
  constexpr Option(const OptionSpec& spec) : OptionSpec(spec) {
    if constexpr (requires { Type::kSchema; }) schema = Type::kSchema;
  }
};

/// A value as the user gave it, with what a message about it needs.
struct Given {
  /// The option, the member, or an item of one.
  io::Message label;
  io::Value value;
  /// The file in which it stands, if any.
  std::shared_ptr<const io::Document> document = {};
  /// The number of the first row and column: 1 in text, and 0 in Python and JavaScript.
  std::size_t origin = 1;

  [[nodiscard]] Given operator[](std::size_t index) const;
  /// A string as a person would read it, in lower case; empty for any other value.
  [[nodiscard]] std::string word() const;
  /// The value, or what a string such as "[[0,1],[1,1]]" spells in JSON.
  [[nodiscard]] Given with_list_parsed() const;

  /// Throws InputError at its place in a file, and otherwise ArgumentError.
  [[noreturn]] void fail(const io::Message& message, io::Fault::Kind kind = io::Fault::Kind::usage) const;
  /// Fails with "LABEL: expected EXPECTED, found VALUE", and any advice.
  [[noreturn]] void reject(const io::Message& expected, const io::Message& advice = {},
                           io::Fault::Kind kind = io::Fault::Kind::usage) const;
  /// As `reject`, for a value that is not even of the right type.
  [[noreturn]] void reject_type(const io::Message& expected) const { reject(expected, {}, io::Fault::Kind::type); }
};

}  // namespace gridsmith
