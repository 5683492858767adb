#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "gridsmith/flip_system.hpp"
#include "request/option.hpp"

namespace gridsmith::flip {

struct Graph {
  std::size_t nodes = 0;
  /// What the user calls the first node: 0 or 1. Here all count from 0.
  std::size_t first_number = 0;
  /// There may be loops and repeats.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> edges = {};
};

/// Calls `take` with the graph of a list of edges, or of the file that `given` names, or with each graph6 line of that
/// file. Throws InputError, or as Given::fail does.
void read_graphs(const Given& given, const std::function<void(const Graph&)>& take);

/// A button for each node, which steps each of its neighbours once, and with `steps_itself` also the node.
[[nodiscard]] ButtonRule buttons_of(const Graph& graph, bool steps_itself, unsigned states);

/// The nullity of those buttons under two states, for up to kMostWordNodes nodes. Time O(edges + nodes^2).
inline constexpr std::size_t kMostWordNodes = 64;
[[nodiscard]] std::size_t nullity_in_words(const Graph& graph, bool steps_itself);

}  // namespace gridsmith::flip
