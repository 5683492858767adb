#pragma once

#include <optional>

#include "flip/formats/button_game.hpp"
#include "flip/game.hpp"
#include "flip/read.hpp"

namespace gridsmith::flip {

/// Joins what a file says to what the options say. Every call throws ArgumentError where the two do not fit.
class GameMaker {
 public:
  /// Reads the target's file, if there is one. `given` must outlive it.
  GameMaker(const ReadOptions& given, const io::NoteSink& note);

  [[nodiscard]] const std::optional<io::Lights>& target_grid() const { return target_grid_; }

  /// For a board with no holes or header.
  [[nodiscard]] Setup setup_for(Size size) const { return setup_for(rule_for(size, {}, {})); }

  [[nodiscard]] Game make(io::Lights lights) const;
  [[nodiscard]] Game make(ButtonGame game) const;

  /// Adds a board to the last series if it has the same setup, and otherwise starts a new one.
  void append(const io::Lights& lights, std::vector<Series>& games) const;
  void append(ButtonGame game, std::vector<Series>& games) const;

 private:
  /// `stated` is the distance in the board's header.
  [[nodiscard]] GridRule rule_for(Size size, BitGrid holes, std::optional<std::uint64_t> stated) const;
  [[nodiscard]] Setup setup_for(GridRule rule) const;
  [[nodiscard]] Target target_for(const Setup& setup) const;

  const ReadOptions& given_;
  unsigned states_;
  std::optional<io::Lights> target_grid_;
};

/// Throws OptionError if the target is a state that the lights do not have.
void require_target(const Target& target, unsigned states);

}  // namespace gridsmith::flip
