#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/scoring/subtask.hpp"
#include "kit/scoring/subtask_terms.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

/// The values v for which "v COMPARISON number" holds, within `range`.
contest::Range narrowed(contest::Range range, std::string_view comparison, long long number) {
  if (!comparison.starts_with('>')) range.highest = std::min(range.highest, comparison == "<" ? number - 1 : number);
  if (!comparison.starts_with('<')) range.lowest = std::max(range.lowest, comparison == ">" ? number + 1 : number);
  return range;
}

std::string mirrored(std::string comparison) {
  if (comparison != "=") comparison.front() = comparison.front() == '<' ? '>' : '<';
  return comparison;
}

/// line      = ["subtask" number] (points {condition} | {condition} points)
/// condition = [number comparison] name {name} [comparison number]
class SubtaskLine {
 public:
  SubtaskLine(const TestKit& kit, io::Cursor& cursor) : cursor_(cursor), terms_(read_terms(cursor)) {
    if (lower_case(next().text) == "subtask" && terms_[1].kind == Term::Kind::number) index_ = 2;
    if (has_points_last())
      std::rotate(terms_.begin() + static_cast<std::ptrdiff_t>(index_), terms_.end() - 2, terms_.end() - 1);
    for (const Quantity& quantity : kit.quantities) bounds_.push_back({quantity, quantity.contest_range});
  }

  [[nodiscard]] bool is_blank() const { return terms_.size() == 1; }

  [[nodiscard]] bool could_be_title() const {
    return !at(Term::Kind::number) && std::ranges::count(terms_, Term::Kind::comparison, &Term::kind) == 0;
  }

  [[nodiscard]] Subtask read() && {
    constexpr std::string_view kPoints = "a subtask's points (0 to 100)";
    if (at(Term::Kind::number) && whole_value(next().text) > kFullScore) reject(kPoints);
    Subtask subtask{static_cast<unsigned>(read_number(kPoints))};
    while (!at(Term::Kind::end)) read_condition();
    for (const Bound& bound : bounds_) {
      const contest::Range widest = bound.quantity.contest_range;
      if (bound.range.lowest != widest.lowest || bound.range.highest != widest.highest) subtask.bounds.push_back(bound);
    }
    return subtask;
  }

 private:
  /// As in "T <= 100: 40" and "1 <= T <= 100: 40". The last of the terms is their end.
  [[nodiscard]] bool has_points_last() const {
    const std::size_t count = terms_.size();
    if (count < index_ + 4 || terms_[count - 2].kind != Term::Kind::number) return false;
    const bool starts_with_points = at(Term::Kind::number) && terms_[index_ + 1].kind != Term::Kind::comparison;
    const bool has_limits = std::ranges::count(terms_, Term::Kind::comparison, &Term::kind) != 0;
    return has_limits && !starts_with_points && terms_[count - 3].kind != Term::Kind::comparison;
  }

  [[nodiscard]] const Term& next() const { return terms_[index_]; }
  [[nodiscard]] bool at(Term::Kind kind) const { return next().kind == kind; }

  [[noreturn]] void reject(std::string_view expected) const {
    cursor_.fail(next().position, fmt::format("expected {}, found {}", expected,
                                              at(Term::Kind::end) ? "the end of the line" : io::quote(next().text)));
  }

  long long read_number(std::string_view expected) {
    if (!at(Term::Kind::number)) reject(expected);
    const std::optional<long long> value = whole_value(next().text);
    if (!value) reject(std::string(expected) + ", with no decimal point");
    ++index_;
    return *value;
  }

  std::string read_comparison() {
    if (!at(Term::Kind::comparison)) reject("a comparison such as <=");
    return terms_[index_++].text;
  }

  Bound& read_name() {
    Words names;
    for (Bound& bound : bounds_) {
      if (lower_case(next().text) == lower_case(names.emplace_back(bound.quantity.name))) {
        ++index_;
        return bound;
      }
    }
    reject(fmt::format("a limit on one of {}", join(names, ", ")));
  }

  void read_condition() {
    constexpr std::string_view kLimit = "a whole number";
    const io::Position start = next().position;
    std::vector<std::pair<std::string, long long>> comparisons;
    if (at(Term::Kind::number)) {
      const long long number = read_number(kLimit);
      comparisons.emplace_back(mirrored(read_comparison()), number);
    }
    std::vector<Bound*> named = {&read_name()};
    while (at(Term::Kind::word)) named.push_back(&read_name());
    if (comparisons.empty() || at(Term::Kind::comparison)) {
      const std::string comparison = read_comparison();
      comparisons.emplace_back(comparison, read_number(kLimit));
    }
    for (Bound* bound : named) {
      for (const auto& [comparison, number] : comparisons) bound->range = narrowed(bound->range, comparison, number);
      if (bound->range.lowest > bound->range.highest)
        cursor_.fail(start, fmt::format("this leaves no value for {}, which in the contest is {}", bound->quantity.name,
                                        bound->quantity.contest_range.describe()));
    }
  }

  const io::Cursor& cursor_;
  std::vector<Term> terms_;
  std::size_t index_ = 0;
  std::vector<Bound> bounds_;
};

}  // namespace

std::vector<Subtask> read_subtasks(const TestKit& kit, const io::InputFile& file, const io::NoteSink& note) {
  constexpr std::uint64_t kMostLines = 1000;
  io::Source source(file);
  io::Cursor cursor(source);
  std::vector<Subtask> subtasks;
  unsigned points = 0;
  while (!cursor.ahead(1).empty()) {
    const io::Position start = cursor.position();
    if (start.line > kMostLines)
      cursor.fail(start, fmt::format("a file of subtasks may have {} lines at most", kMostLines));
    SubtaskLine line(kit, cursor);
    if (line.is_blank()) continue;
    // A subtask that is taken for a title is missed when the points are added up.
    if (subtasks.empty() && line.could_be_title()) {
      if (note) note(fmt::format("{}: skipped line {} as a title", source.name(), start.line));
      continue;
    }
    points += subtasks.emplace_back(std::move(line).read()).points;
  }
  if (subtasks.empty())
    throw io::InputError(source.name() + ": expected a subtask on each line, such as \"100 for the rest\", found none");
  if (points != kFullScore)
    throw io::InputError(
        fmt::format("{}: the points add up to {}, and must make {}", source.name(), points, kFullScore));
  return subtasks;
}

}  // namespace gridsmith::kit
