#include "flip/formats/rule_values.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "flip/games/games.hpp"
#include "flip/options.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

constexpr std::pair<std::string_view, Pattern> kPatternNames[] = {
    {"plus", Pattern::plus},
    {"x", Pattern::x},
    {"square", Pattern::square},
    {"knight", Pattern::knight},
    {"neighbours", Pattern::neighbours},
    {"neighbors", Pattern::neighbours},
    {"lines", Pattern::lines},
};

Stencil read_stencil_digits(const Given& given) {
  std::string text = given.word();
  for (std::size_t row = 0; row < given.value.size(); ++row) text += given[row].word() + '/';
  if (text.empty() || text.find_first_not_of("0123456789/") != std::string::npos)
    given.reject("plus, x, square, knight, neighbours, lines, or rows of digits such as 010/110/000");
  Size size{0, std::min(text.find('/'), text.size())};
  Values steps;
  for (std::size_t start = 0; start < text.size(); start += size.columns + 1) {
    const std::string row = text.substr(start, text.find('/', start) - start);
    if (row.size() != size.columns) given.reject("rows of one length");
    for (const char digit : row) steps.push_back(static_cast<std::uint8_t>(digit - '0'));
    ++size.rows;
  }
  return Stencil::from_values(size, std::move(steps));
}

Stencil read_stencil_rows(const Given& given) {
  const Grid<std::uint64_t> steps = type::read_grid(given, {{"a number of steps", 0, kMaxStates - 1}, kMaxSide});
  return Stencil::from_values(steps.size(), {steps.values().begin(), steps.values().end()});
}

io::Value pattern_value(const Stencil& stencil) {
  if (std::ranges::max(stencil.values()) > 9) return type::rows_value(stencil);
  std::string text;
  for (std::size_t index = 0; index < stencil.values().size(); ++index) {
    if (index != 0 && index % stencil.columns() == 0) text += '/';
    text += static_cast<char>('0' + stencil.values()[index]);
  }
  return text;
}

/// A row or a cell as a grid would hold it.
std::string text_of(const io::Value& value, const std::string& hole) {
  if (value.string() != nullptr) return *value.string();
  if (!value.is_list()) return value.is_null() ? hole : value.json();
  std::string row;
  for (std::size_t index = 0; index < value.size(); ++index) row += text_of(value[index], hole) + ' ';
  return row;
}

/// Returns `read(file)` for a file with the rows as lines, and puts any fault at its row.
template <typename Read>
auto read_as_text(const Given& given, const io::LightStyle& style, Read read) {
  const std::string hole = style.hole.value_or("_");
  const bool lists_rows = has_rows(given.value);
  io::InputFile file{"", lists_rows ? "" : text_of(given.value, hole)};
  for (std::size_t row = 0; lists_rows && row < given.value.size(); ++row)
    *file.text += text_of(given.value[row], hole) + '\n';
  try {
    return read(file);
  } catch (const io::InputError& error) {
    const std::uint64_t line = error.fault.place ? error.fault.place->line : 0;
    const bool is_in_a_row = lists_rows && line >= 1 && line <= given.value.size();
    const Given culprit = is_in_a_row ? given[static_cast<std::size_t>(line) - 1] : given;
    culprit.fail(culprit.label + ": " + error.fault.message);
  }
}

/// Under symbols such as "1234", a number is a symbol, as it is in a grid.
bool is_spelt(io::Value cell, const io::LightStyle& style) {
  while (cell.size() != 0) {
    std::size_t first = 0;
    while (first + 1 < cell.size() && cell[first].is_null()) ++first;
    cell = cell[first];
  }
  return cell.string() != nullptr || style.symbols.value_or("").find_first_of("0123456789") != std::string::npos;
}

/// Whether they could as well be the rows of a matrix.
bool may_be_matrix(const ButtonRule& rule) {
  const auto may_be_row = [&](const std::vector<std::size_t>& button) {
    return button.size() == rule.lights && std::ranges::max(button) < rule.states;
  };
  return !rule.buttons.empty() && std::ranges::all_of(rule.buttons, may_be_row);
}

/// gen and the app write a game with just these four members and no spaces, and its buttons are always lists of lights.
bool is_saved_game(const Given& buttons) {
  if (!buttons.document) return false;
  const std::string_view text = buttons.document->text;
  const std::size_t start = text.rfind('{', buttons.value.offset);
  std::string skeleton(text.substr(start, text.find('}', start) - start));
  std::erase_if(skeleton,
                [](char byte) { return std::string_view("0123456789[],").find(byte) != std::string_view::npos; });
  constexpr std::string_view kMembers = R"({"lights":"buttons":"states":"target":)";
  return skeleton == kMembers || skeleton == std::string(kMembers) + R"("same")";
}

void add_steps(const Given& row, std::size_t first_light, unsigned states, std::vector<std::size_t>& button) {
  constexpr double kMostExact = 0x1p53;
  for (std::size_t index = 0; index < row.value.size(); ++index) {
    const io::Value item = row.value[index];
    const std::optional<double> steps = item.flag() != nullptr ? *item.flag() : item.real();
    if (!steps || *steps != std::floor(*steps) || std::abs(*steps) >= kMostExact)
      row[index].reject("a whole number of steps");
    const std::int64_t rest = static_cast<std::int64_t>(*steps) % states;
    button.insert(button.end(), static_cast<std::size_t>(rest < 0 ? rest + states : rest), first_light + index);
  }
}

ButtonRule read_matrix(const Given& matrix, Size lights, unsigned states) {
  if (!matrix.value.is_list()) matrix.reject("a list with a row for each button");
  ButtonRule rule{lights.area(), std::vector<std::vector<std::size_t>>(matrix.value.size()), states};
  for (std::size_t index = 0; index < rule.buttons.size(); ++index) {
    const Given button = matrix[index];
    const bool is_grid = button.value.size() != 0 && button.value[0].is_list();
    const Size size = is_grid ? lights : Size{1, rule.lights};
    if (is_grid && button.value.size() != size.rows)
      button.reject(io::count_of(size.rows, "row") + ", as the lights have");
    for (std::size_t row = 0; row < size.rows; ++row) {
      const Given steps = is_grid ? button[row] : button;
      if (steps.value.size() != size.columns)
        steps.reject("a row of " + io::count_of(size.columns, "step") + ", one for each light");
      add_steps(steps, row * size.columns, states, rule.buttons[index]);
    }
  }
  return rule;
}

void add_buttons(const ButtonRule& rule, Settings& members) {
  if (!may_be_matrix(rule)) return members.set(kButtonsMember.name, buttons_value(rule));
  io::Value::List matrix;
  for (const std::vector<std::size_t>& lights : rule.buttons) {
    io::Value::Wholes steps{std::vector<std::int64_t>(rule.lights)};
    for (const std::size_t light : lights) ++steps.numbers[light];
    matrix.emplace_back(std::move(steps));
  }
  members.set(kMatrixMember.name, std::move(matrix));
}

void add_shape(const GridRule& rule, Settings& members) {
  if (const auto* diamond = std::get_if<Diamond>(&rule.shape)) members.set(kDistanceOption.name, diamond->distance);
  if (const auto* pattern = std::get_if<Pattern>(&rule.shape))
    members.set(kPatternOption.name, std::string(name_of(*pattern)));
  if (const auto* stencil = std::get_if<Stencil>(&rule.shape))
    members.set(kPatternOption.name, pattern_value(*stencil));
  members.set(kTorusOption.name, rule.torus);
  members.set(kHexOption.name, std::holds_alternative<Hexagons>(rule.shape));
}

}  // namespace

Shape PatternType::read(const Given& given, const OptionSpec& /*spec*/) {
  for (const auto& [name, pattern] : kPatternNames)
    if (given.word() == name) return pattern;
  const Given rows = given.with_list_parsed();
  const bool has_numbers = rows.value.size() != 0 && rows.value[0].string() == nullptr;
  Stencil stencil = has_numbers ? read_stencil_rows(rows) : read_stencil_digits(rows);
  if (stencil.rows() % 2 == 0 || stencil.columns() % 2 == 0)
    given.reject("odd sides, with the pressed cell in the centre; pad the rows with zeros");
  return stencil;
}

PressesType::Range PressesType::read(const Given& given, const OptionSpec& spec) {
  std::string text = given.value.size() == 2 ? given.value[0].json() + ".." + given.value[1].json() : given.word();
  const std::size_t dots = text.find("..");
  if (dots == std::string::npos) return {type::Whole::read(given, spec)};
  const std::optional<type::Pair> range = type::parse_pair(text.erase(dots, 1), ".");
  if (!range || range->first > range->second) given.reject("a number of presses, or a rising range such as 3..12");
  return {range->first, range->second};
}

std::string_view name_of(Pattern pattern) {
  return std::ranges::find(kPatternNames, pattern, &std::pair<std::string_view, Pattern>::second)->first;
}

io::LightStyle style_of(const Settings& settings) {
  io::LightStyle style{.symbols = settings.get(kSymbolsOption), .hole = settings.get(kHoleOption)};
  if (const std::optional<std::uint64_t> states = settings.get(kStatesOption))
    style.states = static_cast<unsigned>(*states);
  return style;
}

Target read_uniform_target(const Given& given, const io::LightStyle& style) {
  const std::string text = io::normalised(text_of(given.value, ""));
  const std::vector<std::string> symbols = style.symbol_list();
  if (const auto symbol = std::ranges::find(symbols, text); symbol != symbols.end())
    return All{static_cast<unsigned>(symbol - symbols.begin())};
  if (given.word() == "same") return Same{};
  if (given.word() == "off") return All{0};
  if (given.word() == "on" || given.value.flag() != nullptr) return All{1};
  const std::optional<std::uint64_t> state = io::parse_number(text);
  const unsigned states = style.state_count();
  if (!state || *state >= states)
    given.reject(std::string("off, on, same") + (style.symbols ? ", a symbol" : "") + " or a state from 0 to " +
                 std::to_string(states - 1));
  return All{static_cast<unsigned>(*state)};
}

bool has_rows(const io::Value& lights) {
  return lights.size() != 0 && (lights[0].is_list() || lights[0].string() != nullptr);
}

io::Lights read_lights(const Given& given, const io::LightStyle& style) {
  if (is_spelt(given.value, style))
    return read_as_text(given, style, [&](const io::InputFile& file) {
      io::Source source(file);
      return io::read_state_grid(source, style, {}, kMaxSide, {});
    });
  const unsigned states = style.state_count();
  const io::Message more_states =
      "; " + (given.document ? io::Message("\"states\"") : io::option(kStatesOption.name)) + " says how many there are";
  Values cells;
  std::vector<std::size_t> holes;
  const auto take_row = [&](std::span<const std::uint64_t> row) {
    const std::size_t start = cells.size();
    cells.insert(cells.end(), row.begin(), row.end());
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (row[column] != type::Rows::kNull) continue;
      holes.push_back(start + column);
      cells[start + column] = 0;
    }
  };
  const Size size = type::read_rows(given, {{"a state", 0, states - 1}, kMaxLights, true, more_states}, take_row);
  io::Lights lights{ValueGrid::from_values(size, states, std::move(cells))};
  if (!holes.empty()) lights.holes = BitGrid(size);
  for (const std::size_t hole : holes) lights.holes.set({hole / size.columns, hole % size.columns});
  return lights;
}

HexLights read_hex_lights(const Given& given, const io::LightStyle& style) {
  const io::LightStyle spelling = is_spelt(given.value, style) ? style : io::LightStyle{style.state_count()};
  return read_as_text(given, spelling, [&](const io::InputFile& file) {
    return std::move(read_hexagons({"", file.text.value()}, spelling, false).front());
  });
}

ButtonRule read_buttons(const Given& buttons, std::size_t lights, unsigned states) {
  const io::Message matrix = buttons.document ? io::Message("\"matrix\"") : io::option(kMatrixMember.name);
  const io::Message use_matrix = "; if each button is a row of steps, one for each light, give them as " + matrix;
  const io::NumberRule rule_of_light{"a light", 0, lights - 1};
  if (!buttons.value.is_list()) buttons.reject("a list of buttons");
  ButtonRule rule{lights, std::vector<std::vector<std::size_t>>(buttons.value.size()), states};
  for (std::size_t index = 0; index < rule.buttons.size(); ++index) {
    const io::Value button = buttons.value[index];
    if (!button.is_list()) buttons[index].reject("a button's list of lights");
    for (std::size_t step = 0; step < button.size(); ++step) {
      const std::optional<std::uint64_t> light = button[step].whole();
      const bool may_be_steps = button.size() == lights || button[step].is_list();
      if (!light || !rule_of_light.holds(*light))
        buttons[index][step].reject(rule_of_light.describe(), may_be_steps ? use_matrix : "");
      rule.buttons[index].push_back(static_cast<std::size_t>(*light));
    }
  }
  if (may_be_matrix(rule) && !is_saved_game(buttons))
    buttons.fail(buttons.label + ": each may be a list of lights, or a row of steps with one for each light. Give " +
                 "rows as " + matrix + ", and turn lists of this length into such rows");
  return rule;
}

ButtonRule read_button_rule(const Settings& settings, Size lights, unsigned states) {
  if (const std::optional<Given> matrix = settings.get(kMatrixMember)) return read_matrix(*matrix, lights, states);
  return read_buttons(settings.get(kButtonsMember).value(), lights.area(), states);
}

io::Value buttons_value(const ButtonRule& rule) {
  io::Value::List buttons;
  for (const std::vector<std::size_t>& lights : rule.buttons)
    buttons.emplace_back(io::Value::Wholes{{lights.begin(), lights.end()}});
  return buttons;
}

Settings rule_of(const Setup& setup) {
  Settings members;
  const KnownGame* game = setup.game;
  if (game != nullptr) members.set(kGameOption.name, std::string(game->name));
  const GridRule* rule = setup.system.grid_rule();
  rule != nullptr ? add_shape(*rule, members) : add_buttons(*setup.system.button_rule(), members);
  // A game has defaults of its own, and its symbols would give the states' numbers another meaning.
  const unsigned states = setup.system.states();
  if (states != 2 || (game != nullptr && game->states != 2)) members.set(kStatesOption.name, states);
  if (game != nullptr && states <= game->symbols.size()) members.set(kSymbolsOption.name, digits_below(states));
  const bool has_other_goal = game != nullptr && game->target != setup.target;
  if (const All* all = std::get_if<All>(&setup.target); all != nullptr && (all->value != 0 || has_other_goal))
    members.set(kTargetOption.name, all->value);
  if (std::holds_alternative<Same>(setup.target)) members.set(kTargetOption.name, "same");
  if (const Values* values = std::get_if<Values>(&setup.target))
    members.set(kTargetOption.name, lights_value(setup, setup.on_lights(*values)));
  return members;
}

io::Value lights_value(const Setup& setup, const ValueGrid& lights) {
  const io::Value rows = type::rows_value(
      lights.size(), [&](Cell cell) { return setup.is_hole(cell) ? type::Rows::kNull : lights[cell]; });
  if (setup.hexagons() == nullptr) return setup.grid ? rows : rows[0];
  io::Value::List ragged;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const io::Value padded = rows[row];
    io::Value::List cells;
    for (std::size_t column = 0; column < setup.row_length(row); ++column) cells.push_back(padded[column]);
    ragged.emplace_back(std::move(cells));
  }
  return ragged;
}

}  // namespace gridsmith::flip
