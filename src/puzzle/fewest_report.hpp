#pragma once

#include <cstddef>
#include <string_view>

#include "io/json_object.hpp"
#include "puzzle/puzzle.hpp"

namespace gridsmith {

/// How a search for the fewest steps ended.
struct FewestReport {
  std::size_t found = 0;
  std::size_t lower_bound = 0;

  void add_to(io::JsonObject& json) const;
  /// Tells the user the bounds if they differ. `noun` is singular.
  [[nodiscard]] Proof announce(const Request& request, std::string_view noun) const;
};

}  // namespace gridsmith
