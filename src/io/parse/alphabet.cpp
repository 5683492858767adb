#include "io/parse/alphabet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "io/errors.hpp"
#include "io/scan/number.hpp"
#include "io/survey/lines.hpp"
#include "io/survey/words.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

constexpr unsigned kMostStates = kHole;
constexpr unsigned kDigits = 10;

bool can_be_symbol(std::string_view character) {
  const char32_t code = first_character(character).code;
  return code != contest::kNotUtf8 && contest::name_if_invisible(code) == nullptr && !consists_of(character, " ,;\"");
}

std::vector<std::string> split_symbols(std::string_view option, const std::string& given) {
  const std::string text = normalised(given);
  std::vector<std::string> symbols;
  for (const std::string_view character : split_characters(text)) {
    if (!can_be_symbol(character))
      throw OptionError(option, "visible characters other than a comma, a semicolon or a double quote");
    if (std::ranges::count(symbols, character) != 0) throw OptionError(option, "no character twice");
    symbols.emplace_back(character);
  }
  return symbols;
}

}  // namespace

std::vector<std::string> LightStyle::symbol_list() const { return split_symbols("symbols", symbols.value_or("")); }

Alphabet::Alphabet(const LightStyle& style) : in_numbers_(!style.symbols) {
  ascii_.fill(-1);
  if (style.symbols) symbols_ = split_symbols("symbols", *style.symbols);
  if (style.states && (*style.states < 2 || *style.states > kMostStates))
    throw OptionError("states", fmt::format("a number of states (2 to {})", kMostStates));
  if (style.symbols && style.states && symbols_.size() != *style.states)
    throw OptionError("symbols", fmt::format("a character for each of the {} states", *style.states));
  if (style.symbols && (symbols_.size() < 2 || symbols_.size() > kMostStates))
    throw OptionError("symbols", fmt::format("2 to {} characters, one for each state", kMostStates));
  states_ = style.states.value_or(style.symbols ? static_cast<unsigned>(symbols_.size()) : 2);

  for (unsigned state = 0; state < (in_numbers_ ? std::min(states_, kDigits) : states_); ++state)
    define(in_numbers_ ? std::to_string(state) : symbols_[state], static_cast<std::uint8_t>(state));
  const std::vector<std::string> hole = split_symbols("hole", style.hole.value_or("_"));
  const bool is_free = hole.size() == 1 && !state_of(first_character(hole.front()).code);
  if (!is_free && style.hole) throw OptionError("hole", "one character that is not a state");
  if (is_free) define(hole_ = hole.front(), kHole);
}

void Alphabet::use_dots(std::string_view lit) {
  in_numbers_ = false;
  ascii_['0'] = ascii_['1'] = -1;
  define(symbols_.emplace_back("."), 0);
  if (!lit.empty()) define(symbols_.emplace_back(lit), 1);
}

bool Alphabet::learn(std::string_view character) {
  if (!awaits_lit() || !can_be_symbol(character)) return false;
  // Whoever has asked for the punctuation keeps a view of it.
  const std::size_t known = punctuation_.size();
  define(symbols_.emplace_back(character), 1);
  punctuation_.resize(known);
  return true;
}

void Alphabet::define(std::string_view character, std::uint8_t state) {
  const char32_t code = first_character(character).code;
  if (code >= ascii_.size()) {
    wide_.emplace_back(code, state);
    return;
  }
  ascii_[code] = state;
  if (!is_digit(code) && !is_letter(code)) punctuation_ += character;
}

int Alphabet::wide_state(char32_t code) const {
  const auto found = std::ranges::find(wide_, code, &std::pair<char32_t, std::uint8_t>::first);
  return found == wide_.end() ? -1 : found->second;
}

std::optional<std::uint8_t> Alphabet::state_of_field(std::string_view field) const {
  if (field.empty()) return std::nullopt;
  if (const auto [code, bytes] = first_character(field); bytes == field.size()) return state_of(code);
  if (!in_numbers_) return std::nullopt;
  if (!is_digit(field.front())) {
    if (equals_ignoring_case(field, "true")) return 1;
    return equals_ignoring_case(field, "false") ? std::optional<std::uint8_t>(0) : std::nullopt;
  }
  // A state has one digit before any point or exponent, unless there are over ten.
  if (is_digit(field[1]) ? states_ <= kDigits || field.front() == '0'
                         : state_of(first_character(field.substr(1)).code).has_value())
    return std::nullopt;
  const std::optional<WholeNumber> number = parse_whole(field);
  return number && number->value < states_ ? std::optional(static_cast<std::uint8_t>(number->value)) : std::nullopt;
}

bool Alphabet::is_packed(std::string_view field) const {
  if (!in_numbers_) return true;
  if (field.size() > 1 && contains(".eE", field[1]) && hole_ != field.substr(1, 1) && is_decimal(field)) return false;
  const std::size_t longest_state = states_ > kDigits * kDigits ? 3 : 2;
  return states_ <= kDigits || field.size() > longest_state || !std::ranges::all_of(field, is_digit);
}

std::size_t Alphabet::cells_in(std::string_view field) const {
  if (state_of_field(field)) return 1;
  if (!is_packed(field)) return 0;
  std::size_t cells = 0;
  for (; !field.empty(); ++cells) {
    const auto [code, bytes] = contest::first_character(field.data(), field.size());
    if (!state_of(code)) return 0;
    field.remove_prefix(bytes);
  }
  return cells;
}

std::string Alphabet::describe() const {
  if (in_numbers_) return NumberRule{"a light", 0, states_ - 1}.describe();
  if (awaits_lit()) return "a light (\".\" or one other character)";
  if (states_ == 2) return fmt::format("a light ({} or {})", quote(symbols_[0]), quote(symbols_[1]));
  return fmt::format("a light (one of {})", quote(fmt::to_string(fmt::join(symbols_, ""))));
}

}  // namespace gridsmith::io
