#include "cli/console.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

#include "io/text.hpp"
#include "platform/terminal.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";

void put(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string describe_duration(double seconds) {
  constexpr std::pair<double, std::string_view> kUnits[] = {
      {365.25 * 86400, "years"}, {86400, "days"}, {3600, "h"}, {60, "min"}};
  for (const auto& [length, name] : kUnits)
    if (seconds >= 2 * length) return fmt::format("{:.0f} {}", seconds / length, name);
  return fmt::format("{:.0f} s", seconds);
}

}  // namespace

void Console::print(std::string_view line) {
  hide_progress();
  put(io::printable(line) + '\n');
}

void Console::note(const io::Message& note) { print("gridsmith: " + note.text()); }

void Console::show_progress(std::string_view stage, double fraction) {
  const Clock::time_point now = Clock::now();
  if (stage != stage_ || fraction < first_fraction_) {
    stage_ = stage;
    stage_start_ = now;
    first_fraction_ = fraction;
  }
  if (now < next_draw_) return;
  next_draw_ = now + std::chrono::milliseconds(100);
  const std::optional<std::size_t> columns = platform::terminal_columns(platform::StandardStream::error);
  if (!columns) return;
  const std::size_t width = *columns != 0 ? *columns : 80;

  constexpr std::size_t kBarWidth = 24;
  const std::string filled(static_cast<std::size_t>(fraction * kBarWidth), '#');
  std::string line = fmt::format("[{:.<{}}] {:3.0f}% {}", filled, kBarWidth, 100 * fraction, stage);
  if (fraction > first_fraction_) {
    const double elapsed = std::chrono::duration<double>(now - stage_start_).count();
    line += ", " + describe_duration(elapsed * (1 - fraction) / (fraction - first_fraction_)) + " left";
  }
  put(std::string(kClearLine) + line.substr(0, width - 1));
  bar_visible_ = true;
}

void Console::hide_progress() {
  if (std::exchange(bar_visible_, false)) put(kClearLine);
}

}  // namespace gridsmith::cli
