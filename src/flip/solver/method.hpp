#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/bits.hpp"
#include "core/context.hpp"

namespace gridsmith::flip {

struct Geometry {
  Size size;
  /// At most rows + columns.
  std::size_t distance = 0;
  bool torus = false;
};

/// A board's equations, brought to a form from which each answer is cheap to read.
/// A quiet set is a set of presses that changes nothing.
class Reduction {
 public:
  /// `lights` is null when only the quiet sets are wanted. It and `context` must outlive the reduction.
  Reduction(const Geometry& geometry, const BitGrid* lights, const Context& context)
      : size_(geometry.size), distance_(geometry.distance), lights_(lights), context_(context) {}
  virtual ~Reduction() = default;
  Reduction(const Reduction&) = delete;
  Reduction& operator=(const Reduction&) = delete;

  [[nodiscard]] virtual std::size_t nullity() const = 0;
  /// Needs the lights.
  [[nodiscard]] virtual std::optional<BitGrid> presses() const = 0;
  /// Depends linearly and one to one on the `nullity()` bits of `choice`.
  [[nodiscard]] virtual BitGrid quiet_set(std::span<const Word> choice) const = 0;
  /// The quiet sets of the choices that have one bit set, in order.
  [[nodiscard]] virtual std::vector<BitGrid> null_space() const;
  /// A quiet set that holds an odd number of lit cells. Only for a board that has no presses.
  [[nodiscard]] virtual BitGrid proof() const;

 protected:
  const Size size_;
  const std::size_t distance_;
  const BitGrid* const lights_;
  const Context& context_;
};

/// A forecast. It must not depend on the machine, since the choice of method decides which solution is found.
struct Cost {
  double nanoseconds = 0;
  /// Beyond the lights and the presses.
  double bytes = 0;
};

/// A way to reduce a board as it stands. The planner also offers each method the transposed board.
struct Method {
  std::string_view name;
  /// Nothing if the method does not apply.
  std::optional<Cost> (*cost)(const Geometry& geometry);
  std::unique_ptr<Reduction> (*reduce)(const Geometry& geometry, const BitGrid* lights, const Context& context);
};

template <typename Kind>
std::unique_ptr<Reduction> reduce_as(const Geometry& geometry, const BitGrid* lights, const Context& context) {
  return std::make_unique<Kind>(geometry, lights, context);
}

// docs/flip-methods.md derives each of these.
extern const Method kCornerMethod;
extern const Method kFibonacciMethod;
extern const Method kTorusMethod;
extern const Method kChaseMethod;
extern const Method kBandMethod;
extern const Method kSylvesterMethod;
extern const Method kUnreducedMethod;

[[nodiscard]] inline double real(std::size_t count) { return static_cast<double>(count); }

/// What a BitGrid of this size takes.
[[nodiscard]] inline double grid_bytes(Size size) { return real(size.rows * words_for(size.columns) * sizeof(Word)); }

}  // namespace gridsmith::flip
