#include "flip/solver/planner/holes.hpp"

#include <algorithm>
#include <utility>

#include "core/meter.hpp"
#include "flip/solver/methods/method.hpp"

namespace gridsmith::flip {

Holes::Holes(std::span<const Cell> cells, const DecideWhole& decide_whole, const Context& context)
    : places_(cells.begin(), cells.end()) {
  for (std::size_t index = 0; index < places_.size(); ++index) {
    gf2::BitVector mix(words_for(places_.size() + 1));
    set_bit(mix, index);
    Decision lit = decide(std::move(mix), nullptr, decide_whole);
    Kind kind = Kind::loses_quiet_set;
    if (lit.solvable) kind = lit.cells[places_[index]] ? Kind::keeps_nullity : Kind::gains_quiet_set;
    holes_.push_back({kind, std::move(lit.cells)});
    context.checkpoint("making the holes", real(index) / real(places_.size()));
  }
}

Decision Holes::decide(const BitGrid& lights, const DecideWhole& decide_whole) const {
  gf2::BitVector mix(words_for(places_.size() + 1));
  set_bit(mix, places_.size());
  return decide(std::move(mix), &lights, decide_whole);
}

Decision Holes::decide(gf2::BitVector mix, const BitGrid* lights, const DecideWhole& decide_whole) const {
  const auto holds_odd_count = [&](const BitGrid& cells) {
    bool odd = lights != nullptr && share_odd_count(cells, *lights);
    for_each_bit(mix, [&](std::size_t index) { odd ^= index < places_.size() && cells[places_[index]]; });
    return odd;
  };
  // Fill the holes in, last first. Each gets the light that its lost quiet set asks for.
  std::size_t left = holes_.size();
  for (; left > 0; --left) {
    const Hole& hole = holes_[left - 1];
    if (hole.kind == Kind::keeps_nullity || !holds_odd_count(hole.cells)) continue;
    if (hole.kind == Kind::gains_quiet_set) break;
    flip_bit(mix, left - 1);
  }
  Decision decision = left > 0 ? Decision{false, holes_[left - 1].cells} : decide_whole(mix);
  // Make them again, and clear each of the presses or of the proof. One that gains a quiet set is clear already.
  for (std::size_t index = left; index < holes_.size(); ++index)
    if (decision.cells[places_[index]]) add_grid(decision.cells, holes_[index].cells);
  return decision;
}

std::size_t Holes::nullity(std::size_t of_whole_board) const {
  const auto count = [&](Kind kind) { return static_cast<std::size_t>(std::ranges::count(holes_, kind, &Hole::kind)); };
  return of_whole_board + count(Kind::gains_quiet_set) - count(Kind::loses_quiet_set);
}

void Holes::restrict_basis(std::vector<BitGrid>& basis, const Context& context) const {
  Meter meter(context, "listing the null space", 0);
  for (std::size_t index = 0; index < holes_.size(); ++index) {
    const Hole& hole = holes_[index];
    if (hole.kind == Kind::gains_quiet_set) basis.push_back(hole.cells);
    if (hole.kind != Kind::loses_quiet_set) continue;
    const auto holds_hole = [&](const BitGrid& quiet) { return quiet[places_[index]]; };
    std::swap(*std::ranges::find_if(basis, holds_hole), basis.back());
    const BitGrid lost = std::move(basis.back());
    basis.pop_back();
    for (BitGrid& quiet : basis) {
      if (!holds_hole(quiet)) continue;
      add_grid(quiet, lost);
      meter.advance(lost.rows() * lost.row(0).size());
    }
  }
}

}  // namespace gridsmith::flip
