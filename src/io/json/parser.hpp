#pragma once

#include <cstddef>

#include "io/json/document.hpp"
#include "io/json/value.hpp"

namespace gridsmith::io {

/// The most lists and objects that may lie within each other.
inline constexpr std::size_t kMostNesting = 16;

/// Reads the value at `offset`, and moves `offset` past it. Takes comments, trailing commas, and true, false and null
/// in any letter case. Throws InputError.
[[nodiscard]] Value parse_json(const Document& document, std::size_t& offset, std::size_t most_nesting = kMostNesting);

/// The first offset from `offset` on that is neither blank nor in a comment.
[[nodiscard]] std::size_t skip_comments(std::string_view text, std::size_t offset);

}  // namespace gridsmith::io
