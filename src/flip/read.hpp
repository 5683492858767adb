#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "flip/game.hpp"
#include "io/lights_reader.hpp"
#include "puzzle/input.hpp"

namespace gridsmith::flip {

inline constexpr io::NumberRule kDistanceRule{"the distance D"};

/// What completes an input, or overrides what it says.
struct ReadOptions {
  std::optional<Shape> shape = {};
  /// For when neither `shape` nor the input gives one.
  std::optional<Shape> usual_shape = {};
  bool torus = false;
  io::LightStyle style = {};
  /// By default, that of the input, or else all off.
  std::optional<Target> target = {};
  /// A grid of values, in place of `target`.
  std::optional<io::InputFile> target_file = {};
};

[[nodiscard]] Game read_game(const Input& input, const ReadOptions& given = {});

/// Reads boards that follow one another, all of them before any is solved.
[[nodiscard]] std::vector<Series> read_games(const Input& input, const ReadOptions& given = {});

/// Every light at 1. Throws LimitError if the board would not fit in memory.
[[nodiscard]] Game fully_lit(Size size, const ReadOptions& given, const io::NoteSink& note);

/// The setup that has the size and the holes of `given.target_file`.
[[nodiscard]] Setup setup_of_target(const ReadOptions& given, const io::NoteSink& note);

/// The nullity of a board of this size with no holes. No board is made.
[[nodiscard]] std::size_t nullity_at(Size size, const ReadOptions& given, const Options& options);

}  // namespace gridsmith::flip
