#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Reads what a compiler or a dying program wrote. Each text is short and safe to print, and empty if there is none.
namespace gridsmith::kit {

/// The exception, the panic, the failed assertion or the sanitizer's finding.
[[nodiscard]] std::string crash_line(std::string_view errors);

/// The last line that is not blank.
[[nodiscard]] std::string last_line(std::string_view errors);

/// A compiler's first error.
[[nodiscard]] std::string first_error(std::string_view messages);

/// The name of the module or the header that could not be found, unless it is one that no judge has either.
[[nodiscard]] std::string missing_dependency(std::string_view messages);

/// What to write in place of something that works only on Windows, if this line of an error names one.
[[nodiscard]] std::string portability_advice(std::string_view error);

/// Whether the compiler or the linker met a name that another source might define.
[[nodiscard]] bool lacks_a_definition(std::string_view messages);

/// The compiler's warning that a function can end without returning its value.
[[nodiscard]] std::string missing_return_warning(std::string_view messages);

struct SanitizerFinding {
  /// Such as "heap-buffer-overflow". Empty if the program aborted itself.
  std::string fault;
  /// The innermost place in the program's own files. The name is without `folder`, and not yet safe to print.
  std::string file;
  std::size_t line = 0;
};

/// `folder`, which ends in a slash, holds the program's own files.
[[nodiscard]] std::optional<SanitizerFinding> find_sanitizer_report(std::string_view errors, std::string_view folder);

}  // namespace gridsmith::kit
