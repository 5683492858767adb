#pragma once

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "kit/export/package.hpp"
#include "kit/export/sources.hpp"
#include "kit/export/statement.hpp"

namespace gridsmith::kit {

/// A package in the making.
struct Packer : Package {
  const Puzzle& puzzle;
  const PackageRequest& request;
  const std::vector<Test>& tests;
  const std::vector<Subtask>& subtasks;
  /// A layout may change this before it renders it.
  StatementPage page{puzzle.test_kit().statement(), request.limits, tests, subtasks};
  /// What comes before each path that is added from now on.
  std::string root = {};

  /// Whether the score is 100 or 0, and every test but the samples counts.
  [[nodiscard]] bool is_all_or_nothing() const { return subtasks.size() == 1 && subtasks.front().bounds.empty(); }
  [[nodiscard]] long long milliseconds() const { return std::llround(request.limits.seconds * 1000); }

  void note(std::string text) { notes.push_back(std::move(text)); }
  void add(const std::string& path, std::string bytes) { files[root + path] = std::move(bytes); }
  void add_test(const Test& test, const std::string& stem, const std::string& answer_extension);
  void add_mistake(const std::string& folder, const Mistake& mistake);
  /// Puts them all where no judge runs them.
  void add_loose_mistakes();
  /// The statement, editorial, validator and solutions, for a format that has no place of its own for them.
  void add_loose_files(Maths maths);
};

// Each lays a package out as one judge imports it.
void pack_for_kattis(Packer& packer);
void pack_for_domjudge(Packer& packer);
void pack_for_hydro(Packer& packer);
void pack_for_luogu(Packer& packer);
void pack_for_dmoj(Packer& packer);
void pack_for_oj(Packer& packer);

}  // namespace gridsmith::kit
