#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "io/message.hpp"

namespace gridsmith::cli {

/// Standard error: messages, and on a terminal a progress bar that they push out of the way.
class Console {
 public:
  Console() = default;
  virtual ~Console() { hide_progress(); }
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  /// One line, made safe for a terminal.
  void print(std::string_view line);
  /// As `print`, after the program's name.
  void note(const io::Message& note);

  /// Cheap to call often. Work that ends within half a second never shows a bar.
  virtual void show_progress(std::string_view stage, double fraction);
  void hide_progress();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point next_draw_ = Clock::now() + std::chrono::milliseconds(500);
  std::string stage_;
  Clock::time_point stage_start_;
  double first_fraction_ = 0;
  bool bar_visible_ = false;
};

}  // namespace gridsmith::cli
