#include "oracle.hpp"

#include <lemon/full_graph.h>
#include <lemon/matching.h>

#include <cstdlib>

namespace gridsmith::testing {

std::size_t lemon_pairing_cost(const std::vector<std::pair<int, int>>& points) {
  using Graph = lemon::FullGraph;
  const int count = static_cast<int>(points.size());
  // With an odd count, one more node takes any point for free.
  const Graph graph(count + count % 2);
  Graph::EdgeMap<int> gain(graph, 0);
  for (int one = 0; one < count; ++one)
    for (int other = 0; other < one; ++other)
      gain[graph.edge(graph(one), graph(other))] =
          -std::abs(points[one].first - points[other].first) - std::abs(points[one].second - points[other].second);
  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<int>> matching(graph, gain);
  matching.run();
  return static_cast<std::size_t>(-matching.matchingWeight());
}

}  // namespace gridsmith::testing
