#pragma once

#include <optional>
#include <vector>

#include "flip/kit/levels/quiet_table.hpp"

namespace gridsmith::flip {

/// Finds levels: boards that are proved to need exactly the recipe's number of presses.
class LevelFinder {
 public:
  /// `maker` must outlive it. Throws ArgumentError if it proves that there is no level.
  explicit LevelFinder(const BoardMaker& maker);

  /// The lights of a level. Throws ArgumentError if it proves that there is none, and BudgetError if the time is up,
  /// by default after 10 s. The budget never changes what is returned.
  [[nodiscard]] ValueGrid draw_level(Random& random);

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

/// Levels whose fewest presses rise evenly from `recipe.presses` to `recipe.most_presses`. No level is another turned
/// or mirrored, and no level's solution holds that of the level before it, or is another's with one more press. Where a
/// number of presses has too few such levels, the next number makes up for it; past the last, that is an ArgumentError.
[[nodiscard]] std::vector<Game> draw_pack(const Recipe& recipe, std::uint64_t distance, std::size_t count,
                                          Random& random, const Context& context);

}  // namespace gridsmith::flip
