#include "flip/kit/levels/quiet_table.hpp"

namespace gridsmith::flip {
namespace {

// These two decide which search makes a board, and so its bytes. They take in 19x19, with its 2^16 sets.
constexpr std::uint64_t kMostSets = 1 << 16;
constexpr std::uint64_t kMostEntries = 1 << 25;
/// Keeps every length within 31 bits.
constexpr std::uint64_t kMostButtons = 1 << 22;

bool is_listable(const Count& sets, std::uint64_t buttons) {
  std::uint64_t product = 1;
  for (const auto [base, exponent] : sets.factors)
    for (std::uint64_t taken = 0; taken < exponent && product <= kMostSets; ++taken) product *= base;
  return product <= kMostSets && buttons <= kMostButtons && product * buttons <= kMostEntries;
}

}  // namespace

std::optional<QuietTable> QuietTable::of(const BoardMaker& maker) {
  if (!is_listable(maker.solution_count(), maker.button_layout().area())) return std::nullopt;
  const Values solved = maker.lights_solved_by(ValueGrid(maker.button_layout(), maker.states())).values();
  return QuietTable(maker.engine().all(solved, maker.context()), maker.states());
}

QuietTable::QuietTable(const std::vector<Values>& sets, unsigned states)
    : states_(states), columns_(sets.size() * sets.front().size()), empty_lengths_(sets.size()) {
  for (std::size_t set = 0; set < sets.size(); ++set)
    for (std::size_t button = 0; button < sets[set].size(); ++button) {
      columns_[button * sets.size() + set] = sets[set][button];
      empty_lengths_[set] += sets[set][button];
    }
}

QuietTable::Lengths QuietTable::lengths_of(const ValueGrid& presses) const {
  Lengths lengths = empty_lengths_;
  const std::size_t columns = presses.size().columns;
  presses.for_each_nonzero(
      [&](Cell cell, unsigned count) { change(cell.row * columns + cell.column, 0, count, lengths); });
  return lengths;
}

void QuietTable::change(std::size_t button, unsigned before, unsigned after, Lengths& lengths) const {
  const auto states = static_cast<std::int32_t>(states_);
  const auto gain = static_cast<std::int32_t>(after) - static_cast<std::int32_t>(before);
  // A set's presses wrap round once they reach the room that the solution leaves.
  const std::int32_t room_before = states - static_cast<std::int32_t>(before);
  const std::int32_t room_after = room_before - gain;
  const std::span<const std::uint8_t> presses = column(button);
  std::int32_t* const length = lengths.data();
  for (std::size_t set = 0; set < presses.size(); ++set) {
    const std::int32_t added = presses[set];
    length[set] += gain + (added >= room_before ? states : 0) - (added >= room_after ? states : 0);
  }
}

}  // namespace gridsmith::flip
