#pragma once

#include <optional>

#include "core/context.hpp"
#include "flip/kit/generate.hpp"
#include "flip/kit/levels/reflection.hpp"

namespace gridsmith::flip {

/// Draws lights and presses under one recipe.
class BoardMaker {
 public:
  /// `distance` counts only if the recipe has no pattern. The first two arguments must outlive it.
  BoardMaker(const Recipe& recipe, const Context& context, std::uint64_t distance);

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] unsigned states() const { return setup_.system.states(); }
  [[nodiscard]] Size light_layout() const { return setup_.light_layout(); }
  [[nodiscard]] Size button_layout() const { return setup_.button_layout(); }
  [[nodiscard]] std::size_t hole_count() const { return hole_count_; }
  [[nodiscard]] const Reflection& reflection() const { return reflection_; }
  /// Whether symmetric presses solve a symmetric board.
  [[nodiscard]] bool is_symmetric() const { return is_symmetric_; }

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Engine& engine() const { return engine_; }
  [[nodiscard]] const SymmetricPresses& symmetric_presses() const;

  /// Both are at the recipe's density, and give a board with its symmetry.
  [[nodiscard]] ValueGrid draw_lights(Random& random) const;
  [[nodiscard]] ValueGrid draw_presses(Random& random) const;
  /// Any cell with a light.
  [[nodiscard]] Cell draw_light(Random& random) const;

  /// The lights that these presses bring to the target. For `Same`, they bring them to 0.
  [[nodiscard]] ValueGrid lights_solved_by(const ValueGrid& presses) const;
  /// As above, but for `Same` the common value is drawn.
  [[nodiscard]] ValueGrid lights_solved_by(const ValueGrid& presses, Random& random) const;

  [[nodiscard]] bool is_solvable(const ValueGrid& lights) const { return engine_.solve(lights, context_).has_value(); }
  [[nodiscard]] std::size_t nullity() const { return engine_.nullity(context_); }
  /// The number of solutions of each solvable board.
  [[nodiscard]] Count solution_count() const { return engine_.solution_count(context_); }

 private:
  [[nodiscard]] ValueGrid draw_counts(Size layout, Random& random) const;
  [[nodiscard]] ValueGrid draw_symmetric(Size layout, Random& random) const;
  [[nodiscard]] ValueGrid steps_added(const ValueGrid& presses) const;

  const Recipe& recipe_;
  const Context& context_;
  Setup setup_;
  Engine engine_;
  std::size_t hole_count_;
  Reflection reflection_;
  bool is_symmetric_ = true;
  mutable std::optional<SymmetricPresses> symmetric_presses_;
};

}  // namespace gridsmith::flip
