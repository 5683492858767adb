#pragma once

#include <set>
#include <string>
#include <string_view>

#include "kit/words.hpp"

/// What a source declares and refers to, as far as its words show without a compiler.
namespace gridsmith::kit {

/// Students name their files after themselves, and Java wants them named after a class.
struct JavaClasses {
  /// What the file must be called.
  std::string public_class = "Main";
  /// The class that has `main`, with its package, as the `java` command takes it.
  std::string main_class = "Main";
};

/// Of several classes with a `main`, takes the public one, or else the one named as the file, or Main, or the longest.
[[nodiscard]] JavaClasses find_java_classes(std::string_view source, std::string_view file_stem);

/// Java's classes, interfaces, enums and records, at any depth.
[[nodiscard]] std::set<std::string> find_declared_types(std::string_view source);

/// For a language with C's comments.
[[nodiscard]] bool has_main_function(std::string_view source);

/// What stands between the quotes or the angle brackets of each #include.
[[nodiscard]] Words find_includes(std::string_view source);

/// The names, and the stems of the quoted paths, on the lines that hold one of `marks`. With the mark "*", all the
/// names outside C's comments and strings.
[[nodiscard]] std::set<std::string> find_imported_names(std::string_view source, const Words& marks);

/// How many folders above the source's own its program starts, by its package or by paths such as "../lib/grid.h".
[[nodiscard]] std::size_t levels_below_root(std::string_view source);

}  // namespace gridsmith::kit
