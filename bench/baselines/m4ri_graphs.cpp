// Peer for flip on graphs: reads graph6 lines of at most 62 nodes, and prints the sum of their nullities and the
// seconds that a bare loop over M4RI's rank takes, with the reading left out. Link with -lm4ri.
#include <m4ri/m4ri.h>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

int main() {
  int nodes = 0;
  std::vector<std::uint64_t> rows;
  for (std::string line; std::getline(std::cin, line);) {
    nodes = line[0] - 63;
    const std::size_t first = rows.size();
    for (int node = 0; node < nodes; ++node) rows.push_back(std::uint64_t{1} << node);
    for (int later = 1, bit = 0; later < nodes; ++later)
      for (int earlier = 0; earlier < later; ++earlier, ++bit) {
        const std::uint64_t joined = (line[1 + bit / 6] - 63) >> (5 - bit % 6) & 1;
        rows[first + later] |= joined << earlier;
        rows[first + earlier] |= joined << later;
      }
  }

  // All the graphs have one size, so one matrix serves.
  mzd_t* matrix = mzd_init(nodes, nodes);
  long long nullities = 0;
  const auto start = std::chrono::steady_clock::now();
  for (std::size_t first = 0; first < rows.size(); first += nodes) {
    for (int node = 0; node < nodes; ++node) *mzd_row(matrix, node) = rows[first + node];
    nullities += nodes - mzd_echelonize_naive(matrix, 0);
  }
  std::printf("%lld %.6f\n", nullities,
              std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  mzd_free(matrix);
}
