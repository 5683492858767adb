#include "flip/formats/graph_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

constexpr std::uint32_t kMostNodes = 1U << 24;
constexpr std::string_view kGraph6Header = ">>graph6<<";

bool is_graph6_digit(char byte) { return byte >= '?' && byte <= '~'; }

/// Calls `take` with each line that holds anything but a comment, without the blanks round it, and with its offset.
template <typename Take>
void for_each_line(std::string_view text, Take take) {
  for (std::size_t start = io::skip_blanks(text, 0); start < text.size();) {
    std::size_t end = start;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    std::string_view line = text.substr(start, end - start);
    while (!line.empty() && (line.back() == ' ' || line.back() == '\t')) line.remove_suffix(1);
    if (!line.empty() && line.front() != '#' && line.front() != '%') take(line, start);
    start = std::min(text.find_first_not_of(" \t\r\n", end), text.size());
  }
}

/// The number of nodes and then the upper triangle by columns, in digits of six bits with the high bit first.
void read_graph6(const io::Document& document, std::string_view line, std::size_t offset, Graph& graph) {
  std::size_t at = line.starts_with(kGraph6Header) ? kGraph6Header.size() : 0;
  const auto next_digit = [&] {
    if (at == line.size() || !is_graph6_digit(line[at]))
      document.expected(offset + at, "a character of graph6, from ? to ~");
    return static_cast<std::uint32_t>(line[at++] - '?');
  };
  constexpr std::uint32_t kLongCount = 63;
  std::uint32_t nodes = next_digit();
  if (nodes == kLongCount) {
    nodes = 0;
    for (int left = 3; left != 0; --left) nodes = nodes << 6 | next_digit();
  }
  if (nodes == 0) document.fail(offset, "a graph needs at least one node");
  graph.nodes = nodes;
  graph.edges.clear();
  std::uint32_t digit = 0;
  unsigned bits_left = 0;
  for (std::uint32_t later = 1; later < nodes; ++later) {
    // Every pair is written and only the edges are kept, since no CPU can predict which those are.
    std::size_t kept = graph.edges.size();
    graph.edges.resize(kept + later);
    for (std::uint32_t earlier = 0; earlier < later; ++earlier) {
      if (bits_left == 0) digit = next_digit();
      bits_left = bits_left == 0 ? 5 : bits_left - 1;
      graph.edges[kept] = {earlier, later};
      kept += digit >> bits_left & 1;
    }
    graph.edges.resize(kept);
  }
  if (digit % (1U << bits_left) != 0)
    document.fail(offset + at - 1, "this graph has a bit past its last pair of nodes");
  if (at != line.size()) document.expected(offset + at, fmt::format("the end of a graph of {} nodes", nodes));
}

/// Gathers the edges and the lone nodes of a list, under the user's numbers.
class EdgeList {
 public:
  void add(std::uint32_t one, std::uint32_t other) {
    add(one);
    add(other);
    graph_.edges.emplace_back(one, other);
  }
  void add(std::uint32_t node) {
    if (node >= is_named_.size()) is_named_.resize(node + 1);
    is_named_[node] = true;
  }

  /// Whether the first edge could as well be the counts of the nodes and of the other edges.
  [[nodiscard]] bool may_start_with_counts() const {
    const auto& edges = graph_.edges;
    const auto fits = [&](const auto& edge) { return std::max(edge.first, edge.second) <= edges.front().first; };
    return edges.size() > 1 && edges.front().second == edges.size() - 1 &&
           std::all_of(edges.begin() + 1, edges.end(), fits);
  }

  /// Empty if the nodes count from 0 or 1 with no gap.
  [[nodiscard]] std::string fault() const {
    if (is_named_.empty()) return "the graph has no node";
    const auto gap = std::find(is_named_.begin() + 1, is_named_.end(), false);
    if (gap == is_named_.end()) return "";
    return fmt::format("node {} is missing; nodes count from 0 or 1, and one with no edge is listed alone",
                       gap - is_named_.begin());
  }

  [[nodiscard]] Graph finish() {
    graph_.first_number = is_named_.front() ? 0 : 1;
    graph_.nodes = is_named_.size() - graph_.first_number;
    if (graph_.first_number == 1)
      for (auto& edge : graph_.edges) edge = {edge.first - 1, edge.second - 1};
    return std::move(graph_);
  }

 private:
  Graph graph_;
  std::vector<bool> is_named_;
};

/// A line has a node, an edge, or several edges that are marked as pairs. Returns whether it has such marks.
bool read_edge_line(const io::Document& document, std::string_view line, std::size_t offset, EdgeList& list) {
  // NetworkX writes each edge's attributes after it, in braces.
  line = line.substr(0, line.find_first_of("{#"));
  const bool marks_pairs = line.find_first_of("-([") != std::string_view::npos;
  std::vector<std::uint32_t> nodes;
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t end = std::min(line.find_first_not_of("0123456789", at), line.size());
    if (end == at) {
      const bool joins_pair =
          line[at] == '-' && nodes.size() % 2 == 1 && (line[at - 1] != ' ' || line.substr(at + 1).starts_with(' '));
      if (!joins_pair && std::string_view(" \t,;\"()[]").find(line[at]) == std::string_view::npos)
        document.expected(offset + at, "the number of a node");
      ++at;
      continue;
    }
    const std::uint64_t node = io::parse_number(line.substr(at, end - at)).value();
    if (node >= kMostNodes) document.fail(offset + at, fmt::format("a node's number must be below {}", kMostNodes));
    if (nodes.size() == 2 && !marks_pairs)
      document.fail(offset + at, "an edge has two nodes, and this is a third number");
    nodes.push_back(static_cast<std::uint32_t>(node));
    at = end;
  }
  if (nodes.size() == 1) list.add(nodes.front());
  if (nodes.size() > 1 && nodes.size() % 2 == 1) document.expected(offset + line.size(), "the other node of an edge");
  for (std::size_t second = 1; second < nodes.size(); second += 2) list.add(nodes[second - 1], nodes[second]);
  return marks_pairs;
}

Graph read_edge_text(const io::Document& document) {
  EdgeList list;
  std::optional<std::size_t> first_line;
  bool starts_bare = false;
  for_each_line(document.text, [&](std::string_view line, std::size_t offset) {
    const bool is_heading = !first_line && line.find_first_of("0123456789") == std::string_view::npos;
    if (is_heading) return;
    const bool marks_pairs = read_edge_line(document, line, offset, list);
    if (!first_line) starts_bare = !marks_pairs;
    first_line = first_line.value_or(offset);
  });
  if (starts_bare && list.may_start_with_counts())
    document.fail(first_line.value(),
                  "this line may be an edge, or the counts of nodes and edges; join an edge's nodes with -, or put # "
                  "before counts");
  if (const std::string fault = list.fault(); !fault.empty()) document.fail(first_line.value_or(0), fault);
  return list.finish();
}

Graph read_edge_values(const Given& given) {
  EdgeList list;
  for (std::size_t index = 0; index < given.value.size(); ++index) {
    const io::Value item = given.value[index];
    const auto node_at = [&](std::size_t end) {
      const std::optional<std::uint64_t> node = item.size() == 1 || item.size() == 2 ? item[end].whole() : std::nullopt;
      if (!node || *node >= kMostNodes) given[index].reject("the two nodes of an edge, or a list of one node");
      return static_cast<std::uint32_t>(*node);
    };
    item.size() == 2 ? list.add(node_at(0), node_at(1)) : list.add(node_at(0));
  }
  if (const std::string fault = list.fault(); !fault.empty()) given.fail(given.label + ": " + fault);
  return list.finish();
}

bool holds_graph6(std::string_view text) {
  text.remove_prefix(io::skip_blanks(text, 0));
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  return line.starts_with(kGraph6Header) ||
         (!line.empty() && line != "[" && std::ranges::all_of(line, is_graph6_digit));
}

}  // namespace

void read_graphs(const Given& given, const std::function<void(const Graph&)>& take) {
  if (given.value.is_list()) return take(read_edge_values(given));
  if (given.value.string() == nullptr) given.reject_type("a file, or a list of edges");
  const io::Document document = io::Document::read({*given.value.string()});
  if (!holds_graph6(document.text)) return take(read_edge_text(document));
  Graph graph;
  for_each_line(document.text, [&](std::string_view line, std::size_t offset) {
    read_graph6(document, line, offset, graph);
    take(graph);
  });
}

ButtonRule buttons_of(const Graph& graph, bool steps_itself, unsigned states) {
  ButtonRule rule{graph.nodes, std::vector<std::vector<std::size_t>>(graph.nodes), states};
  for (const auto& [one, other] : graph.edges) {
    rule.buttons[one].push_back(other);
    rule.buttons[other].push_back(one);
  }
  for (std::size_t node = 0; node < graph.nodes; ++node) {
    std::vector<std::size_t>& lights = rule.buttons[node];
    if (steps_itself) lights.push_back(node);
    std::ranges::sort(lights);
    lights.erase(std::unique(lights.begin(), lights.end()), lights.end());
  }
  return rule;
}

std::size_t nullity_in_words(const Graph& graph, bool steps_itself) {
  std::array<std::uint64_t, kMostWordNodes> rows{};
  for (std::size_t node = 0; node < graph.nodes; ++node) rows[node] = std::uint64_t{steps_itself} << node;
  for (const auto& [one, other] : graph.edges) {
    rows[one] |= std::uint64_t{1} << other;
    rows[other] |= std::uint64_t{1} << one;
  }
  std::size_t nullity = 0;
  for (std::size_t node = 0; node < graph.nodes; ++node) {
    const std::uint64_t row = rows[node];
    const std::uint64_t pivot = row & (~row + 1);
    nullity += row == 0 ? 1 : 0;
    for (std::size_t below = node + 1; below < graph.nodes; ++below)
      rows[below] ^= (rows[below] & pivot) != 0 ? row : 0;
  }
  return nullity;
}

}  // namespace gridsmith::flip
