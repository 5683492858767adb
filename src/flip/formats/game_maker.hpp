#pragma once

#include <optional>
#include <vector>

#include "flip/formats/hexagon_text.hpp"
#include "flip/game.hpp"
#include "io/lights_reader.hpp"
#include "request/settings.hpp"

namespace gridsmith::flip {

/// Joins lights to the rule and the target that the settings give, whoever read them. Every call throws as Given::fail
/// does where they do not fit.
class GameMaker {
 public:
  /// Reads the target's file, if there is one.
  GameMaker(const Settings& settings, const io::NoteSink& note);

  /// With what their game adds.
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const io::LightStyle& style() const { return style_; }
  /// Set if the target has a state for each light.
  [[nodiscard]] const std::optional<io::Lights>& target_grid() const { return target_grid_; }
  /// Set unless the target has a state for each light.
  [[nodiscard]] const Target& uniform_target() const { return uniform_target_; }

  /// For a board with no holes, of the size that is given or else of the game or the graph.
  [[nodiscard]] Setup setup_by_size() const;
  /// One for each graph, if the settings give any.
  [[nodiscard]] const std::vector<Setup>& graphs() const { return graphs_; }
  /// `is_flat` says that the lights came as one list or word, and so have no shape of their own.
  [[nodiscard]] Game make(io::Lights lights, bool is_flat = false) const;
  [[nodiscard]] Game make(HexLights hexagons) const;
  /// The target as a board, where it has a state for each light.
  [[nodiscard]] Game make_target() const;
  /// From the member "lights".
  [[nodiscard]] Game make_stated() const;

  /// As `append_game`, but far quicker. All of `games` must have come from this call.
  void append(const io::Lights& lights, std::vector<Series>& games) const;

 private:
  [[nodiscard]] GridRule rule_for(Size size, BitGrid holes, std::optional<std::uint64_t> header_distance) const;
  [[nodiscard]] Setup setup_for(GridRule rule) const;
  [[nodiscard]] Game make_button_game(const io::Lights& lights, bool is_flat) const;
  [[nodiscard]] Game make_graph_game(const io::Lights& lights) const;
  void complete(Setup& setup) const;
  [[nodiscard]] Target target_for(const Setup& setup) const;

  Settings settings_;
  const KnownGame* game_;
  io::LightStyle style_;
  unsigned states_;
  std::optional<Shape> shape_;
  bool torus_;
  std::optional<Size> size_;
  Target uniform_target_ = All{};
  std::optional<io::Lights> target_grid_;
  Hexagons target_rows_;
  std::vector<Setup> graphs_;
};

[[nodiscard]] bool is_same_setup(const Setup& first, const Setup& second);

/// Adds the board to the last series if that has the same setup, and otherwise starts a new one.
void append_game(const Game& game, std::vector<Series>& games);

/// Whether a press on a graph steps its own node. Throws for a pattern that no graph has.
[[nodiscard]] bool steps_own_node(const Settings& settings);

/// Whether the puzzle was called Lights Out, under which name D is 1 where nothing else gives it.
[[nodiscard]] bool is_lights_out(const Settings& settings);

}  // namespace gridsmith::flip
