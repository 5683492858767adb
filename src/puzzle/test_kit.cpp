#include "puzzle/test_kit.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace gridsmith {

std::uint64_t Recipe::density(std::uint64_t default_percent) const {
  std::string text = settings.text("--density").value_or(std::to_string(default_percent) + "%");
  const bool percent = text.ends_with('%');
  if (percent) text.pop_back();
  // The point is moved in the text, since a rounded double could differ between machines.
  const std::size_t places = percent ? 7 : 9;
  const std::size_t point = std::min(text.find('.'), text.size());
  text.erase(point, 1);
  const std::size_t decimals = text.size() - point;
  const auto parts =
      text.empty() || decimals > places ? std::nullopt : io::parse_number(text + std::string(places - decimals, '0'));
  if (!parts || *parts > kWhole)
    settings.reject("--density", "a share from 0 to 1 with up to 9 decimals, or a percentage such as 30%");
  return *parts;
}

}  // namespace gridsmith
