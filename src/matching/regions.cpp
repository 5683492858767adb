#include "matching/regions.hpp"

#include <cstring>

#include "core/bits.hpp"

namespace gridsmith::matching {

Regions::Regions(const BitGrid& terminals)
    : lattice_(terminals.size()),
      states_(lattice_.node_count()),
      regions_(lattice_.cell_count() + 1),
      rims_(rims_capacity()) {
  regions_[kNoRegion].in_tree = true;
  lattice_.for_each_wall([&](Node node) { state(node) = State::wall(); });
  for_each_cell(terminals, [&](Cell cell) { state(lattice_.node_of(cell)) = State::loose(); });
}

void Regions::compact_rims() {
  std::uint32_t kept = 0;
  for (std::uint32_t position = 0; position < rims_end_;) {
    const State first = state(rims_[position]);
    if (!first.is_rim() || regions_[first.region()].rim_start != position) {
      ++position;
      continue;
    }
    Region& region = regions_[first.region()];
    std::memmove(&rims_[kept], &rims_[position], region.rim_size * sizeof(Node));
    region.rim_start = kept;
    kept += region.rim_size;
    position += region.rim_size;
  }
  rims_end_ = kept;
}

}  // namespace gridsmith::matching
