#include "modular/coset/sweep_plan.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <string>
#include <unordered_map>
#include <utility>

#include "gridsmith/error.hpp"

namespace gridsmith::modular {
namespace {

/// Its column is modulo the size of its table, and shares no factor with that.
struct Group {
  Bytes column;
  std::uint32_t first_entry;
  std::uint8_t size;
};

class Grouping {
 public:
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
  [[nodiscard]] std::size_t entries() const { return entries_; }

  /// Finds or starts the group of a column modulo `size`, and gives the fold into it, without a source or a slope.
  Fold join(std::span<const std::uint8_t> column, unsigned size) {
    unsigned divisor = size;
    for (std::size_t index = 0; index < column.size() && divisor > 1; ++index)
      divisor = std::gcd(divisor, column[index]);
    const unsigned own_size = size / divisor;
    Bytes reduced(column.begin(), column.end());
    if (divisor > 1)
      for (std::uint8_t& entry : reduced) entry = static_cast<std::uint8_t>(entry / divisor);
    const unsigned inverse = own_size == 1 ? 0 : scale_to_least(reduced, Modulus(own_size));

    std::string key(reduced.begin(), reduced.end());
    key += static_cast<char>(own_size);
    const auto [place, is_new] = first_entries_.try_emplace(std::move(key), static_cast<std::uint32_t>(entries_));
    if (is_new) {
      groups_.push_back({std::move(reduced), place->second, static_cast<std::uint8_t>(own_size)});
      entries_ += own_size;
    }
    return {.source = 0,
            .target = place->second,
            .source_size = static_cast<std::uint8_t>(size),
            .target_size = static_cast<std::uint8_t>(own_size),
            .stride = static_cast<std::uint8_t>(divisor * inverse),
            .slope = 0,
            .first = is_new};
  }

 private:
  /// Multiplies a column by the unit that makes it least, and returns the inverse of that unit.
  static unsigned scale_to_least(Bytes& column, Modulus modulus) {
    unsigned best = 1;
    for (unsigned unit = 2; unit < modulus.value(); ++unit) {
      const auto differs = [&](unsigned entry) {
        return modulus.multiply(entry, unit) != modulus.multiply(entry, best);
      };
      const auto place = std::ranges::find_if(column, differs);
      if (place == column.end() || modulus.multiply(*place, unit) > modulus.multiply(*place, best)) continue;
      if (std::gcd(unit, modulus.value()) == 1) best = unit;
    }
    for (std::uint8_t& entry : column) entry = modulus.multiply(entry, best);
    return modulus.normaliser(best);
  }

  std::vector<Group> groups_;
  std::unordered_map<std::string, std::uint32_t> first_entries_;
  std::size_t entries_ = 0;
};

Grouping group_positions(const Coset& coset, SweepPlan& plan, Meter& meter) {
  const Modulus& modulus = coset.arithmetic.modulus();
  Grouping grouping;
  Bytes column(coset.orders.size());
  for (std::size_t position = 0; position < coset.length(); ++position) {
    for (std::size_t row = 0; row < column.size(); ++row) column[row] = coset.generators.row(row)[position];
    const Fold fold = grouping.join(column, modulus.value());
    plan.tables.resize(grouping.entries());
    std::uint8_t value = coset.word.row(0)[position];
    for (std::size_t entry = 0; entry < fold.target_size; ++entry, value = modulus.add(value, fold.stride))
      plan.tables[fold.target + entry] += value;
    meter.advance(4 * (column.size() + modulus.value()));
  }
  for (const Group& group : grouping.groups()) {
    const std::span table = std::span(plan.tables).subspan(group.first_entry, group.size);
    const auto [least, most] = std::ranges::minmax(table);
    for (std::uint32_t& entry : table) entry -= least;
    plan.base += least;
    plan.range += most - least;
  }
  return grouping;
}

/// Groups the groups again, by the first `kept` entries of their columns.
Grouping regroup(const Grouping& grouping, std::size_t kept, std::vector<Fold>& folds, Meter& meter) {
  Grouping shorter;
  for (const Group& group : grouping.groups()) {
    Fold& fold = folds.emplace_back(shorter.join(std::span(group.column).first(kept), group.size));
    fold.source = group.first_entry;
    fold.slope = kept < group.column.size() ? group.column[kept] : 0;
    meter.advance(4 * (kept + group.size));
  }
  return shorter;
}

/// Lanes need enough outer choices to fill them, and threads more. But a lane starts with a scalar pass over the
/// tables.
void choose_inner(const Coset& coset, SweepPlan& plan) {
  constexpr std::uint64_t kLeastOuterChoices = 4 * kSweepLanes;
  constexpr double kEnoughOuterChoices = 1 << 12;
  constexpr double kMembersPerEntry = 32;  // Keeps the scalar pass near a tenth of the time.
  const double least_inner = kMembersPerEntry * static_cast<double>(plan.tables.size());
  for (plan.inner = coset.orders.size(); plan.inner > 1; --plan.inner) {
    const std::uint64_t outer = plan.outer_choices * coset.orders[plan.inner - 1];
    const bool worthwhile = coset.members / static_cast<double>(outer) >= least_inner;
    if (plan.outer_choices >= (worthwhile ? kEnoughOuterChoices : kLeastOuterChoices)) return;
    plan.outer_choices = outer;
  }
}

}  // namespace

SweepPlan::SweepPlan(const Coset& coset, Meter& meter) {
  if (coset.length() > std::numeric_limits<std::uint32_t>::max() / coset.arithmetic.modulus().value())
    throw LimitError("these solutions are too long to weigh in 32 bits");
  const Grouping top = group_positions(coset, *this, meter);
  choose_inner(coset, *this);
  Grouping grouping = regroup(top, inner, first_folds, meter);
  for (const Group& group : top.groups())
    outer_slopes.insert(outer_slopes.end(), group.column.begin() + static_cast<std::ptrdiff_t>(inner),
                        group.column.end());
  folds.resize(inner);
  entries.resize(inner + 1);
  entries[inner] = grouping.entries();
  for (std::size_t generator = inner; generator-- > 0;) {
    grouping = regroup(grouping, generator, folds[generator], meter);
    entries[generator] = grouping.entries();
  }
}

}  // namespace gridsmith::modular
