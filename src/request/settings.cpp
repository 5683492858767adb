#include "request/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridsmith {
namespace {

bool are_in_conflict(std::span<const OptionSpec> specs, std::string_view first, std::string_view second) {
  const OptionSpec* one = find_option(specs, first);
  const OptionSpec* other = find_option(specs, second);
  return one != nullptr && other != nullptr && one->conflicts_with(*other);
}

}  // namespace

Settings::Settings(std::initializer_list<std::pair<std::string_view, io::Value>> values) {
  for (const auto& [name, value] : values) set(name, value);
}

void Settings::set(std::string_view name, Given given) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.first == name; });
  const bool is_off = given.value.flag() != nullptr && !*given.value.flag();
  if (!given.value.is_null() && !is_off) entries_.emplace_back(name, std::move(given));
}

void Settings::complete_from(const Settings& weaker, std::span<const OptionSpec> specs) {
  const std::vector<Entry> stronger = entries_;
  for (const Entry& entry : weaker.entries_) {
    // What only a file can state is part of its board, which no option replaces.
    const bool can_give_way = find_option(specs, entry.first, scope::question) != nullptr;
    const auto overrides = [&](const Entry& other) {
      return other.first == entry.first || (can_give_way && are_in_conflict(specs, other.first, entry.first));
    };
    if (std::ranges::none_of(stronger, overrides)) entries_.push_back(entry);
  }
}

const Given* Settings::find(std::string_view name) const {
  const auto found = std::ranges::find(entries_, name, &Entry::first);
  return found == entries_.end() ? nullptr : &found->second;
}

std::optional<Cell> Settings::get(const Option<type::Square>& option, Size board) const {
  const std::optional<Cell> cell = get(option);
  if (!cell || board.contains(*cell)) return cell;
  const std::size_t first = find(option.name)->origin;
  reject(option.name,
         fmt::format("a place from {0},{0} to {1},{2}", first, board.rows - 1 + first, board.columns - 1 + first));
}

void Settings::refuse_conflicts(std::span<const OptionSpec> specs) const {
  for (const Entry& first : entries_)
    for (const Entry& second : entries_)
      if (are_in_conflict(specs, first.first, second.first)) forbid_together(first.first, second.first);
}

void Settings::forbid_together(std::string_view first, std::string_view second) const {
  if (has(first) && has(second)) find(second)->fail(find(first)->label + " cannot be used with " + find(second)->label);
}

const OptionSpec* find_option(std::span<const OptionSpec> specs, std::string_view name, unsigned scopes) {
  const auto found = std::ranges::find_if(
      specs, [&](const OptionSpec& spec) { return spec.name == name && (spec.scope & scopes) != 0; });
  return found == specs.end() ? nullptr : &*found;
}

}  // namespace gridsmith
