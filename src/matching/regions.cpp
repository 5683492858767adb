#include "matching/regions.hpp"

#include "core/bits.hpp"

namespace gridsmith::matching {

Regions::Regions(const BitGrid& terminals)
    : lattice_(terminals.size()),
      states_(lattice_.node_count()),
      links_(lattice_.node_count()),
      regions_(lattice_.node_count()) {
  lattice_.for_each_wall([&](Node node) { states_[node] = State::wall(); });
  for_each_cell(terminals, [&](Cell cell) { states_[lattice_.node_of(cell)] = State::loose(); });
}

}  // namespace gridsmith::matching
