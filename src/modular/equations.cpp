#include "modular/equations.hpp"

#include <algorithm>
#include <numeric>

namespace gridsmith::modular {
namespace {

/// The equations in which each unknown occurs.
class Occurrences {
 public:
  Occurrences(std::span<const std::vector<Term>> equations, std::size_t unknowns, Meter& meter)
      : starts_(unknowns + 1) {
    for (const std::vector<Term>& terms : equations) {
      for (const Term& term : terms) ++starts_[term.unknown];
      meter.advance(kWorkOfScatteredTerm * terms.size());
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    equations_.resize(starts_.back());
    for (std::uint32_t equation = 0; equation < equations.size(); ++equation) {
      for (const Term& term : equations[equation]) equations_[--starts_[term.unknown]] = equation;
      meter.advance(kWorkOfScatteredTerm * equations[equation].size());
    }
  }

  [[nodiscard]] std::span<const std::uint32_t> of(std::size_t unknown) const {
    return std::span(equations_).subspan(starts_[unknown], starts_[unknown + 1] - starts_[unknown]);
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<std::uint32_t> equations_;
};

/// First in, first out, so that the peeled part grows as a ball and its frontier stays short.
struct Queue {
  std::vector<std::uint32_t> equations;
  std::size_t next = 0;
};

}  // namespace

std::vector<std::uint32_t> peeling_order(std::span<const std::vector<Term>> equations, std::size_t unknowns,
                                         Meter& meter) {
  const Occurrences occurrences(equations, unknowns, meter);
  std::vector<std::uint32_t> unmet(equations.size());
  std::vector<Queue> queues;  // By the number of unmet unknowns. An equation stays in those that it has left.
  for (std::uint32_t equation = 0; equation < equations.size(); ++equation) {
    unmet[equation] = static_cast<std::uint32_t>(equations[equation].size());
    if (unmet[equation] >= queues.size()) queues.resize(unmet[equation] + 1);
    queues[unmet[equation]].equations.push_back(equation);
  }

  std::vector<std::uint32_t> order;
  std::vector<bool> taken(equations.size());
  std::vector<bool> met(unknowns);
  for (std::size_t least = 0; order.size() < equations.size();) {
    while (queues[least].next == queues[least].equations.size()) ++least;
    const std::uint32_t equation = queues[least].equations[queues[least].next++];
    if (taken[equation]) continue;
    taken[equation] = true;
    order.push_back(equation);
    meter.advance(kWorkOfScatteredTerm * equations[equation].size());
    for (const Term& term : equations[equation]) {
      if (met[term.unknown]) continue;
      met[term.unknown] = true;
      for (const std::uint32_t other : occurrences.of(term.unknown)) {
        if (taken[other]) continue;
        queues[--unmet[other]].equations.push_back(other);
        least = std::min<std::size_t>(least, unmet[other]);
      }
    }
  }
  return order;
}

}  // namespace gridsmith::modular
