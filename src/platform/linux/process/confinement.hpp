#pragma once

#include <cstddef>
#include <cstdint>

namespace gridsmith::platform {

/// A file or a folder counts for this much at least, which bounds their number too.
inline constexpr std::uint64_t kLeastEntryBytes = 64 << 10;

/// What process 1 of a sandbox does beside supervising.
class Confinement {
 public:
  /// Gives up root if asked to, and puts this process out of its programs' reach. Throws std::system_error.
  Confinement(bool leaves_root, std::size_t most_threads);

  /// What programs keep in the temporary folders, open files with no name included.
  [[nodiscard]] std::uint64_t temporary_bytes() const;
  /// Whether a program has left something, outside its own folder, that the next one could find.
  [[nodiscard]] bool has_leftovers() const;

 private:
  std::uint64_t bytes_at_start_ = 0;
};

}  // namespace gridsmith::platform
