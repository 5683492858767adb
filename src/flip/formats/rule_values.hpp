#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "flip/formats/hexagon_text.hpp"
#include "flip/game.hpp"
#include "io/lights_reader.hpp"
#include "request/settings.hpp"

/// The values of flip's options and members, in both directions. Readers throw as Given::fail does.
namespace gridsmith::flip {

/// A pattern's name, or its rows: "010/110/000", or a list of them.
struct PatternType {
  static constexpr std::string_view kSchema = R"("anyOf": [{"type": "string"}, {"$ref": "#/$defs/rows"}])";
  static Shape read(const Given& given, const OptionSpec& spec);
};

/// A name such as 2000 may be given as a number. See `named_game`.
struct GameType : type::Nested {
  static constexpr std::string_view kSchema = R"("type": ["string", "integer"])";
};

/// Its meaning depends on the states and their symbols: see `read_uniform_target` and `read_lights`.
struct TargetType : type::Nested {
  static constexpr std::string_view kSchema = R"("type": ["string", "integer", "array"])";
};

/// K, or a range: "A..B" or [A, B].
struct PressesType {
  struct Range {
    std::uint64_t least = 0;
    std::optional<std::uint64_t> most = {};
  };
  static Range read(const Given& given, const OptionSpec& spec);
};

[[nodiscard]] std::string_view name_of(Pattern pattern);

[[nodiscard]] io::LightStyle style_of(const Settings& settings);

/// "off", "on", "same", a symbol or a state.
[[nodiscard]] Target read_uniform_target(const Given& given, const io::LightStyle& style);

/// False for one flat list or one word.
[[nodiscard]] bool has_rows(const io::Value& lights);

/// Rows of states, symbols and nulls, or rows as strings. A flat list or one string is one row.
[[nodiscard]] io::Lights read_lights(const Given& given, const io::LightStyle& style);

/// As `read_lights`, for rows of hexagons.
[[nodiscard]] HexLights read_hex_lights(const Given& given, const io::LightStyle& style);

/// The value of the member "buttons".
[[nodiscard]] ButtonRule read_buttons(const Given& buttons, std::size_t lights, unsigned states);
/// From that member or from "matrix", one of which must be given.
[[nodiscard]] ButtonRule read_button_rule(const Settings& settings, Size lights, unsigned states);

/// The members of a problem file that state the setup, but for those at their defaults.
[[nodiscard]] Settings rule_of(const Setup& setup);
[[nodiscard]] io::Value buttons_value(const ButtonRule& rule);
/// As `read_lights` reads it: flat where the setup has no grid.
[[nodiscard]] io::Value lights_value(const Setup& setup, const ValueGrid& lights);

}  // namespace gridsmith::flip
