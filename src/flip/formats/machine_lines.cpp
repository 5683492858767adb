#include <algorithm>

#include "flip/counters/machine.hpp"
#include "flip/formats/game_text.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

using Wholes = io::Value::Wholes;

class MachineReader : public GameText {
 public:
  using GameText::GameText;

  Settings read_machine(bool counters) {
    Wholes target = read_diagram();
    const std::size_t lights = target.numbers.size();
    io::Value::List matrix;
    while (take('(')) {
      if (matrix.size() == kMostCounters) fail_limit("buttons");
      Wholes steps{std::vector<std::int64_t>(lights)};
      for (const std::int64_t light : read_list(')', {"a light", 0, lights - 1}).numbers)
        ++steps.numbers[static_cast<std::size_t>(light)];
      matrix.emplace_back(std::move(steps));
    }
    if (matrix.empty()) document_.expected(offset_, "a button such as (0,2)");

    const std::size_t braces = offset_;
    if (take('{')) {
      Wholes counts = read_list('}', {"a count", 0, kMostCount});
      if (counts.numbers.size() != lights)
        document_.fail(braces, "expected " + io::count_of(lights, "count") + ", one for each light, found " +
                                   std::to_string(counts.numbers.size()));
      if (counters) target = std::move(counts);
    } else if (counters) {
      document_.expected(offset_, "the counters' targets, such as {3,5}");
    }
    if (const std::size_t end = offset_; has_more() && text_.find_first_of("\r\n", end) > offset_)
      document_.expected(offset_, "the end of the line");
    return {{kLightsMember.name, Wholes{std::vector<std::int64_t>(lights)}},
            {kMatrixMember.name, std::move(matrix)},
            {kTargetOption.name, std::move(target)}};
  }

 private:
  void skip_spaces() { offset_ = std::min(text_.find_first_not_of(" \t", offset_), text_.size()); }

  bool take(char mark) {
    skip_spaces();
    const bool is_next = text_.substr(offset_).starts_with(mark);
    offset_ += is_next ? 1 : 0;
    return is_next;
  }

  [[noreturn]] void fail_limit(const std::string& things) const {
    document_.fail(offset_, "a machine may have " + std::to_string(kMostCounters) + " " + things + " at most");
  }

  Wholes read_diagram() {
    if (!take('[')) document_.expected(offset_, "a diagram such as [.##.]");
    Wholes lights;
    do {
      if (lights.numbers.size() == kMostCounters) fail_limit("lights");
      const bool is_lit = take('#');
      if (!is_lit && !take('.')) document_.expected(offset_, "a light, . or #");
      lights.numbers.push_back(is_lit ? 1 : 0);
    } while (!take(']'));
    return lights;
  }

  Wholes read_list(char closing, const io::NumberRule& rule) {
    Wholes list;
    while (!take(closing)) {
      if (!list.numbers.empty() && !take(',')) document_.expected(offset_, std::string("a comma or ") + closing);
      skip_spaces();
      list.numbers.push_back(static_cast<std::int64_t>(document_.read_number(offset_, rule)));
    }
    return list;
  }
};

}  // namespace

std::vector<Settings> read_machine_lines(const io::InputFile& file, bool counters, bool many) {
  MachineReader reader(file);
  return reader.read_each("machine", many, [&] { return reader.read_machine(counters); });
}

}  // namespace gridsmith::flip
