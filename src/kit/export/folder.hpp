#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "kit/export/package.hpp"

namespace gridsmith::kit {

/// A folder that appears whole or not at all, and that takes the place of nothing but an earlier package.
class PackageFolder {
 public:
  /// Throws ArgumentError unless the path is free, an empty folder or, with `replace`, a package of one of `puzzles`
  /// to which nothing has been added.
  PackageFolder(std::string path, bool replace, std::span<const Puzzle* const> puzzles);

  [[nodiscard]] std::string base_name() const { return target_.filename(); }

  /// Throws WriteError, and then leaves all as it was.
  void write(const Files& files) const;

 private:
  void expect_package(std::span<const Puzzle* const> puzzles) const;

  std::string name_;
  /// With links followed.
  std::filesystem::path target_;
  bool holds_package_ = false;
};

}  // namespace gridsmith::kit
