#include "modular/factored_system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "gridsmith/error.hpp"

namespace gridsmith::modular {

FactoredSystem::FactoredSystem(const Equations& equations, Modulus modulus, const Context& context)
    : modulus_(modulus) {
  require_room(equations, modulus);
  for (const Modulus& power : modulus.prime_powers()) {
    if (power.value() == 2) {
      parts_.push_back({FrontalSolver<BitRing>(equations, power, context), power, modulus.idempotent(power)});
    } else {
      parts_.push_back({FrontalSolver<ByteRing>(equations, power, context), power, modulus.idempotent(power)});
    }
  }
}

void FactoredSystem::require_room(const Equations& equations, Modulus modulus) {
  require_memory(Chase::bytes_for(equations) * static_cast<double>(modulus.prime_powers().size()), "this rule");
  const double most = std::max(equations.terms, equations.count + static_cast<double>(equations.unknowns));
  if (most >= Chase::kNever)
    throw LimitError(
        fmt::format("this rule has about {:.2g} terms, and at most {} are allowed", most, Chase::kNever - 1));
}

/// By the Chinese remainder theorem, the residues that agree with these modulo one part and are 0 modulo the others.
void FactoredSystem::lift(std::span<std::uint8_t> residues, const Part& part) const {
  if (part.idempotent == 1) return;
  for (std::uint8_t& residue : residues) residue = modulus_.multiply(residue, part.idempotent);
}

std::optional<Bytes> FactoredSystem::solve(std::span<const std::uint8_t> right_side, Bytes* syndrome,
                                           const Context& context) const {
  Meter meter(context, "pressing", 0);
  std::optional<Bytes> sum;
  for (const Part& part : parts_) {
    const std::size_t known = syndrome != nullptr ? syndrome->size() : 0;
    std::optional<Bytes> values =
        std::visit([&](auto& solver) { return solver.solve(right_side, syndrome, meter); }, part.solver);
    if (!values) return std::nullopt;
    if (syndrome != nullptr) lift(std::span(*syndrome).subspan(known), part);
    lift(*values, part);
    if (sum)
      for (std::size_t index = 0; index < sum->size(); ++index)
        (*values)[index] = modulus_.add((*values)[index], (*sum)[index]);
    sum = std::move(values);
  }
  return sum;
}

std::optional<Bytes> FactoredSystem::solve(std::span<const std::uint8_t> right_side, const Context& context) const {
  return solve(right_side, nullptr, context);
}

FactoredSystem::Attempt FactoredSystem::attempt(std::span<const std::uint8_t> right_side,
                                                const Context& context) const {
  Attempt attempt;
  attempt.values = *solve(right_side, &attempt.syndrome, context);
  return attempt;
}

bool FactoredSystem::is_linear() const {
  return std::ranges::all_of(parts_, [](const Part& part) {
    const std::vector<unsigned> orders = std::visit([](auto& solver) { return solver.orders(); }, part.solver);
    return std::ranges::all_of(orders, [&](unsigned order) { return order == part.prime_power.value(); });
  });
}

Bytes FactoredSystem::refute(std::span<const std::uint8_t> right_side, const Context& context) const {
  Meter meter(context, "finding the proof", 0);
  for (const Part& part : parts_)
    if (auto weights = std::visit([&](auto& solver) { return solver.refute(right_side, meter); }, part.solver)) {
      // Any multiple of the other prime powers would do as well as the idempotent, and this is the least.
      const unsigned others = modulus_.value() / part.prime_power.value();
      for (std::uint8_t& weight : *weights) weight = modulus_.multiply(weight, others);
      return std::move(*weights);
    }
  return {};
}

std::vector<unsigned> FactoredSystem::orders() const {
  std::vector<unsigned> orders;
  for (const Part& part : parts_)
    for (const unsigned order : std::visit([](auto& solver) { return solver.orders(); }, part.solver))
      orders.push_back(order);
  return orders;
}

std::vector<Generator> FactoredSystem::generators(std::size_t kept_unknowns, const Context& context) const {
  std::vector<Generator> generators;
  for (const Part& part : parts_) {
    const auto of_part = [&](auto& solver) { return solver.generators(kept_unknowns, context); };
    for (Generator& generator : std::visit(of_part, part.solver)) {
      if (part.idempotent != 1)
        for (Term& entry : generator.entries) entry.coefficient = modulus_.multiply(entry.coefficient, part.idempotent);
      generators.push_back(std::move(generator));
    }
  }
  return generators;
}

}  // namespace gridsmith::modular
