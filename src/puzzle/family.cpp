#include "puzzle/family.hpp"

#include <algorithm>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace gridsmith {
namespace {

/// The first option that is set and that the family does not read. Empty if there is none.
std::string_view unread_option(const FamilyInfo& family, std::span<const FamilyOption> options) {
  const std::vector<std::string_view> read = family.option_names();
  for (const FamilyOption& option : options)
    if (option.is_set && std::ranges::count(read, option.name) == 0) return option.name;
  return {};
}

}  // namespace

std::optional<Density> Density::parse(std::string text) {
  const bool percent = text.ends_with('%');
  if (percent) text.pop_back();
  const std::size_t places = percent ? 7 : 9;
  const std::size_t point = std::min(text.find('.'), text.size());
  text.erase(point, 1);
  const std::size_t decimals = text.size() - point;
  if (text.empty() || decimals > places) return std::nullopt;
  const std::optional<std::uint64_t> parts = io::parse_number(text + std::string(places - decimals, '0'));
  if (!parts || *parts > kWhole) return std::nullopt;
  return Density{*parts};
}

std::vector<std::string_view> FamilyInfo::option_names() const {
  std::vector<std::string_view> names;
  for (std::size_t start = 0; start < options.size(); start += names.back().size() + 1)
    names.push_back(options.substr(start, options.find(' ', start) - start));
  return names;
}

std::size_t choose_family(std::string_view puzzle, std::span<const FamilyInfo> families,
                          const std::optional<std::string>& name, std::span<const FamilyOption> options) {
  const io::Message see_list = io::advice("; see " + io::option("list"));
  std::string names;
  for (std::size_t index = 0; index < families.size(); ++index) {
    const FamilyInfo& family = families[index];
    names.append(names.empty() ? "" : ", ").append(family.name);
    if (name && name != family.name) continue;
    const std::string_view unread = unread_option(family, options);
    if (unread.empty()) return index;
    if (name) throw io::UsageError("the family " + *name + " takes no " + io::option(unread) + see_list);
  }
  if (!name) throw io::UsageError("no family takes all of these options" + see_list);
  throw io::OptionError("family", "a family of " + std::string(puzzle) + " (" + names + ")");
}

std::size_t draw_family(Random& random, std::size_t count) { return random.chance(1, 4) ? 0 : random.index(count); }

}  // namespace gridsmith
