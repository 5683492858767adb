#pragma once

#include <optional>

#include "flip/kit/levels/quiet_table.hpp"

namespace gridsmith::flip {

/// Finds levels: boards that are proved to need exactly the recipe's number of presses.
class LevelFinder {
 public:
  /// `maker` must outlive it. Throws ArgumentError if it proves that there is no level.
  explicit LevelFinder(const BoardMaker& maker);

  /// A solution of a level. Throws ArgumentError if it proves that there is none, and BudgetError if the time is up,
  /// by default after 10 s. The budget never changes what is returned.
  [[nodiscard]] ValueGrid draw_presses(Random& random);

 private:
  [[nodiscard]] ValueGrid search(Random& random, const Context& context);
  [[nodiscard]] bool is_level(const ValueGrid& presses, const Context& context) const;
  [[nodiscard]] bool is_level_by_solving(const ValueGrid& presses, const Context& context) const;
  void study_hard_case();
  [[nodiscard]] std::string describe_level() const;

  const BoardMaker& maker_;
  std::uint64_t wanted_;
  bool has_one_solution_;
  bool studied_ = false;
  std::optional<QuietTable> table_;
};

}  // namespace gridsmith::flip
