#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "kit/export/package.hpp"
#include "kit/export/sources.hpp"
#include "kit/export/statement.hpp"

namespace gridsmith::kit {

/// A package in the making. Its three arguments must outlive it.
class Packer {
 public:
  Packer(const Puzzle& puzzle, const ScoredSet& set, const PackageRequest& request);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const PackageRequest& request() const { return request_; }
  [[nodiscard]] const std::vector<Test>& tests() const { return set_.tests; }
  [[nodiscard]] const std::vector<Subtask>& subtasks() const { return set_.subtasks; }
  /// The samples, and any test that no subtask with points holds.
  [[nodiscard]] std::vector<std::size_t> unscored_tests() const;
  /// Whether the score is 100 or 0, and every test but the samples counts.
  [[nodiscard]] bool is_all_or_nothing() const;
  [[nodiscard]] long long milliseconds() const;
  /// A layout may change this before it renders it.
  [[nodiscard]] StatementPage& page() { return page_; }

  /// What comes before each path that is added from now on.
  void set_root(std::string root) { root_ = std::move(root); }
  void add(const std::string& path, std::string bytes) { package_.files[root_ + path] = std::move(bytes); }
  void add_test(std::size_t index, const std::string& stem, const std::string& answer_extension);
  void add_mistake(const std::string& folder, const Mistake& mistake);
  /// Puts them all where no judge runs them.
  void add_loose_mistakes();
  /// The statement, editorial, validator and solutions, for a format that has no place of its own for them.
  void add_loose_files(Maths maths);
  void note(std::string text) { package_.notes.push_back(std::move(text)); }

  [[nodiscard]] const Files& files() const { return package_.files; }
  [[nodiscard]] Package finish() && { return std::move(package_); }

 private:
  const Puzzle& puzzle_;
  const ScoredSet& set_;
  const PackageRequest& request_;
  StatementPage page_;
  std::string root_;
  Package package_;
};

}  // namespace gridsmith::kit
