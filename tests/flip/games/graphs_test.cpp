#include <gmock/gmock.h>

#include <set>
#include <string>

#include "core/random.hpp"
#include "flip/formats/graph_text.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Graphs : public ::testing::Test, protected Workspace {
 protected:
  Ran on_graph(const std::string& graph, const std::string& arguments, const std::string& lights = "") const {
    write("graph", graph);
    return run("gridsmith " + arguments + " --graph graph", lights);
  }
};

std::string graph6_of(const flip::Graph& graph) {
  std::string bits;
  const std::set edges(graph.edges.begin(), graph.edges.end());
  for (std::uint32_t later = 1; later < graph.nodes; ++later)
    for (std::uint32_t earlier = 0; earlier < later; ++earlier) bits += edges.contains({earlier, later}) ? '1' : '0';
  const auto digit = [](std::size_t value) { return std::string(1, static_cast<char>(63 + value % 64)); };
  std::string line = graph.nodes < 63 ? digit(graph.nodes) : "~?" + digit(graph.nodes / 64) + digit(graph.nodes);
  for (std::size_t start = 0; start < bits.size(); start += 6)
    line += digit(std::stoul((bits + "00000").substr(start, 6), nullptr, 2));
  return line + "\n";
}

/// The sets of presses that change nothing, by trying them all.
std::size_t count_quiet_sets(const flip::Graph& graph, bool steps_itself) {
  std::size_t quiet = 0;
  for (std::uint32_t pressed = 0; pressed < 1U << graph.nodes; ++pressed) {
    std::uint32_t lit = steps_itself ? pressed : 0;
    for (const auto& [one, other] : graph.edges) lit ^= (pressed >> one & 1) << other | (pressed >> other & 1) << one;
    quiet += lit == 0 ? 1 : 0;
  }
  return quiet;
}

TEST_F(Graphs, NullitiesAgreeWithBruteForceAndWithTheGeneralSolver) {
  Random random(1);
  for (const bool steps_itself : {true, false}) {
    std::string lines;
    std::string nullities;
    for (const std::size_t nodes : {1, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 10, 11, 62, 63, 64, 65}) {
      flip::Graph graph{nodes};
      const std::uint64_t sparseness = random.between(2, 2 + nodes);
      for (std::uint32_t later = 1; later < nodes; ++later)
        for (std::uint32_t earlier = 0; earlier < later; ++earlier)
          if (random.chance(2, sparseness)) graph.edges.emplace_back(earlier, later);
      const std::size_t nullity = flip::Solver(flip::System(flip::buttons_of(graph, steps_itself, 2))).nullity();
      if (nodes < 12) {
        EXPECT_EQ(std::size_t{1} << nullity, count_quiet_sets(graph, steps_itself));
      }
      lines += graph6_of(graph);
      nullities += std::to_string(nullity) + "\n";
    }
    const std::string question = std::string(" --many --nullity") + (steps_itself ? "" : " --pattern neighbours");
    EXPECT_THAT(on_graph(lines, "solve flip" + question), Prints(nullities));
    EXPECT_EQ(on_graph(lines, "check flip -" + question, nullities).status, 0);
  }
}

TEST_F(Graphs, EdgeListsAreReadAsTheyAreWritten) {
  const std::string question = "solve flip --target on --fewest";
  for (const std::string edges :
       {"1 2\n1 3\n4 2\n3 4\n2 5\n5 3\n", "1-2 1-3 4-2 3-4 2-5 5-3", "[(1, 2), (1, 3), (4, 2), (3, 4), (2, 5), (5, 3)]",
        "\xEF\xBB\xBFsource,target\r\n1,2\r\n1,3\r\n4,2\r\n\r\n3,4\r\n2,5\r\n5,3\r\n,\r\n",
        "# 5 6\n1 2 {}\n1 3 {}\n4 2\n3 4\n2 5\n5 3\n3 5\n1 1\n"})
    EXPECT_THAT(on_graph(edges, question), Prints("Possible\n3\n1\n4\n5\n")) << edges;
  EXPECT_THAT(on_graph("0 1\n1 2\n3\n", question), Prints("Possible\n2\n1\n3\n"));
  // The example of the format's own description: five nodes, with the edges 0-2, 0-4, 1-3 and 3-4.
  EXPECT_THAT(on_graph(">>graph6<<DQc\n", "solve flip --fewest", "1 0 1 0 1"), Prints("Possible\n1\n0\n"));
  EXPECT_THAT(on_graph("1 1\n1 2\n2 1\n", "solve flip --pattern neighbours --states 3 --fewest", "2 2"),
              Prints("Possible\n1\n1\n"));
}

TEST_F(Graphs, KeepTheirNumbersInEveryAnswer) {
  EXPECT_THAT(on_graph("1 2\n2 3\n", "solve flip --many", "111\n\n110\n"), Prints("Possible\n1\n2\nPossible\n1\n1\n"));
  EXPECT_THAT(on_graph("1 2\n", "solve flip --explain", "10"), Prints("Impossible\n2\n1\n2\n"));
  EXPECT_THAT(on_graph("A_\nBg\n", "solve flip --many --all-on --count"), Prints("2\n1\n"));
  EXPECT_EQ(on_graph("1 2\n2 3\n", "check flip --all-on -", "Possible 1 2").status, 0);
  EXPECT_THAT(on_graph("1 2\n2 3\n", "check flip --all-on -", "Possible 1 0"), ExitsSaying(1, "counted from 1"));
  EXPECT_THAT(on_graph("1 2\n2 3\n", "show flip --all-on --answer -", "Possible 1 1").out,
              AllOf(HasSubstr("first light 3"), HasSubstr("pressed light 1\n"), HasSubstr("●X"),
                    HasSubstr("light 2 changes 1, 2, 3\n")));
  EXPECT_THAT(on_graph("1 2\n2 3\n", "gen flip --presses 2 --seed 1 -o level.json"), Prints(""));
  EXPECT_THAT(run("gridsmith solve flip level.json --fewest | head -2"), Prints("Possible\n2\n"));
}

TEST_F(Graphs, FaultsAreRefusedAtTheirPlace) {
  const std::pair<std::string, std::string> refusals[] = {
      {"3 2\n1 2\n2 3\n", "graph:1:1: this line may be an edge, or the counts"},
      {"1 2\n2 4\n", "node 3 is missing"},
      {"1 2\n2 3 7\n", "graph:2:5: an edge has two nodes"},
      {"1 2\n2 -3\n", "graph:2:3: expected the number of a node"},
      {"1 99999999999999999999999\n", "must be below"},
      {"", "no node"},
      {"DQ\n", "graph:1:3: expected a character of graph6"},
      {"DQcc\n", "graph:1:4: expected the end"},
      {"DQd\n", "a bit past"},
      {"A_\nA_\n", "--many"},
  };
  for (const auto& [graph, words] : refusals)
    EXPECT_THAT(on_graph(graph, "solve flip --all-on"), ExitsSaying(2, words)) << graph;
  EXPECT_EQ(on_graph("1 2\n", "solve flip").status, 2);
  EXPECT_THAT(on_graph("1 2\n", "solve flip", "1 0 1"), ExitsSaying(2, "2 nodes"));
  EXPECT_THAT(on_graph("1 2\n", "solve flip --all-on --pattern x"), ExitsSaying(2, "plus or neighbours"));
}

TEST_F(Graphs, AnyTextIsReadOrRefused) {
  Random random(2);
  const std::string pieces[] = {"0", "1", "2", " ", " ", "\n", "\r",   "-",         "(",
                                "{", "#", "~", "A", "_", "?",  "\xff", ">>graph6<<"};
  int graphs = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (std::size_t left = random.between(0, 7); left != 0; --left)
      text += pieces[random.between(0, std::size(pieces) - 1)];
    write("graph", text);
    try {
      flip::read_graphs({"graph", std::string(path("graph"))}, [&](const flip::Graph& graph) {
        EXPECT_EQ(flip::System(flip::buttons_of(graph, true, 2)).lights(), graph.nodes);
        ++graphs;
      });
    } catch (const io::InputError& error) {
      EXPECT_TRUE(error.fault.place.has_value()) << text;
    }
  }
  EXPECT_GT(graphs, 50);
}

}  // namespace
}  // namespace gridsmith::testing
