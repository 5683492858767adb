#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/context.hpp"
#include "core/value_grid.hpp"
#include "gridsmith/flip_system.hpp"
#include "modular/factored_system.hpp"

namespace gridsmith::flip::general {

inline constexpr double kDefaultSearchSeconds = 10;

/// A value that is made when it is first needed. Threads that ask at once each make it, and one copy is kept: a thread
/// that waited for another could keep neither its own budget nor its own cancelling.
template <typename Value>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete value_.load(); }

  template <typename Make>
  const Value& get(Make make) const {
    const Value* known = value_.load();
    if (known != nullptr) return *known;
    auto made = std::make_unique<const Value>(make());
    return value_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
  }

 private:
  mutable std::atomic<const Value*> value_ = nullptr;
};

/// As Outcome, on a grid: the presses, or else the weights of the proof.
struct GridOutcome {
  bool solvable = false;
  ValueGrid values;
};

/// As Shortest, on a grid.
struct GridShortest {
  ValueGrid presses;
  std::uint64_t lower_bound = 0;
  /// Whether memory, rather than the budget, stopped the proof.
  bool out_of_memory = false;
};

/// The linear algebra of one rule. `needed` holds the steps by which each light must move, and 0 for a hole.
class Method {
 public:
  virtual ~Method() = default;

  /// Throws LimitError if the size of the rule alone shows that no board would fit in memory.
  virtual void require_room() const = 0;

  [[nodiscard]] virtual std::optional<ValueGrid> solve(ValueGrid needed, const Context& context) const = 0;
  [[nodiscard]] virtual GridOutcome decide(ValueGrid needed, const Context& context) const = 0;
  /// Applies the default budget to the search alone.
  [[nodiscard]] virtual std::optional<GridShortest> solve_fewest(ValueGrid needed, const Context& context) const = 0;

  /// Of the differences between solutions.
  [[nodiscard]] virtual const std::vector<modular::Generator>& generators(const Context& context) const = 0;
  /// Theirs, without making them.
  [[nodiscard]] virtual std::vector<unsigned> orders(const Context& context) const = 0;
};

/// Throws LimitError for more than kMaxLights, which only a method on bits takes.
void require_byte_limit(const System& system);

/// For any rule. With `same`, the lights may all miss by one amount.
class GeneralMethod final : public Method {
 public:
  /// `system` must outlive this object. Presses are returned in the layout `buttons`.
  GeneralMethod(const System& system, bool same, Size buttons) : system_(system), same_(same), buttons_(buttons) {}

  void require_room() const override;
  [[nodiscard]] std::optional<ValueGrid> solve(ValueGrid needed, const Context& context) const override;
  [[nodiscard]] GridOutcome decide(ValueGrid needed, const Context& context) const override;
  [[nodiscard]] std::optional<GridShortest> solve_fewest(ValueGrid needed, const Context& context) const override;
  [[nodiscard]] const std::vector<modular::Generator>& generators(const Context& context) const override;
  [[nodiscard]] std::vector<unsigned> orders(const Context& context) const override;

  [[nodiscard]] const modular::FactoredSystem& factored(const Context& context) const;
  /// What `factored` takes: a byte for each light, and then a 0.
  [[nodiscard]] static Values right_side(ValueGrid needed);

 private:
  [[nodiscard]] std::optional<Values> presses_for(const Values& needed, const Context& context) const;
  [[nodiscard]] ValueGrid on_buttons(Values presses) const;
  [[nodiscard]] std::uint64_t counting_bound(const Values& needed) const;

  const System& system_;
  bool same_;
  Size buttons_;
  Lazy<modular::FactoredSystem> factored_;
  Lazy<std::vector<modular::Generator>> generators_;
};

/// By the methods of flip/solver and flip/fewest, on packed bits. Null unless they have the rule, and are the quicker.
[[nodiscard]] std::shared_ptr<const Method> bit_method(const System& system, bool same);

/// If the steps of a grid's shape share a factor with its states: the rule with both divided by that factor.
[[nodiscard]] std::optional<System> divided_rule(const System& system);

/// Solves `system` by `divided`, a method for its divided rule, which has `divided_states`. `whole` is a method for the
/// system itself, and only lists its generators. All three must outlive the result.
[[nodiscard]] std::shared_ptr<const Method> dividing_method(const System& system, bool same, const Method& whole,
                                                            const Method& divided, unsigned divided_states);

}  // namespace gridsmith::flip::general
