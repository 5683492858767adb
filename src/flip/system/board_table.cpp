#include "flip/system/board_table.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "modular/coset/search.hpp"

namespace gridsmith::flip::general {

BoardTable::BoardTable(const System& system, Isa isa)
    : arithmetic_(modular::Modulus(system.states()), isa),
      lights_(system.lights()),
      buttons_(system.buttons()),
      first_check_(round_up(std::max<std::size_t>(1, buttons_), kCacheLineBytes)) {}

bool BoardTable::is_worth_making(const System& system, std::size_t boards) {
  constexpr std::size_t kMostLights = 1024;  // The table of a 32x32 board fills a second-level cache.
  constexpr std::size_t kAlwaysQuick = 256;  // A few milliseconds at most.
  const std::size_t size = std::max(system.lights(), system.buttons());
  return size <= kAlwaysQuick || (size <= kMostLights && boards >= system.lights());
}

std::optional<BoardTable> BoardTable::make(const System& system, const GeneralMethod& method, const Values& aim,
                                           const Context& context) {
  const modular::FactoredSystem& factored = method.factored(context);
  if (!factored.is_linear()) return std::nullopt;

  BoardTable table(system, context.isa());
  const auto put = [&](std::size_t row, const modular::FactoredSystem::Attempt& attempt) {
    std::copy_n(attempt.values.begin(), table.buttons_, table.table_.row(row).begin());
    std::ranges::copy(attempt.syndrome, table.table_.row(row).subspan(table.first_check_).begin());
  };
  const modular::FactoredSystem::Attempt dark = factored.attempt(aim, context);
  table.table_ = modular::ByteMatrix(table.lights_ + 1, table.first_check_ + dark.syndrome.size());
  put(table.lights_, dark);
  Values needed(aim.size());
  for (std::size_t light = 0; light < table.lights_; ++light) {
    needed[light] = table.arithmetic_.modulus().negate(1);
    put(light, factored.attempt(needed, context));
    needed[light] = 0;
  }

  table.list_differences(method, context);
  if (system.states() == 2 && std::max({table.lights_, table.buttons_, dark.syndrome.size()}) <= kWordBits)
    table.words_.emplace(table.table_, table.buttons_, table.first_check_, table.differences_);
  return table;
}

void BoardTable::list_differences(const GeneralMethod& method, const Context& context) {
  const modular::Piece piece = modular::whole_piece(buttons_, method.generators(context));
  if (piece.members > modular::kMostListedMembers) return;
  differences_ = modular::ByteMatrix(static_cast<std::size_t>(piece.members), buttons_);
  Meter meter(context, "listing", 0);
  std::size_t row = 0;
  modular::for_each_member(modular::Coset(Values(buttons_), piece, arithmetic_), meter,
                           [&](std::span<const std::uint8_t> member, modular::Weight /*weight*/) {
                             std::ranges::copy(member, differences_.row(row++).begin());
                           });
}

const std::uint8_t* BoardTable::solve(std::span<const std::uint8_t> lights, bool fewest,
                                      modular::ByteMatrix& rows) const {
  const std::span<std::uint8_t> first = rows.row(0);
  std::copy_n(table_.row(lights_).data(), table_.stride(), first.data());
  arithmetic_.add_combination(first, table_, lights);
  if (!modular::is_zero(first.subspan(first_check_))) return nullptr;
  if (!fewest) return first.data();

  std::span<std::uint8_t> best = rows.row(1).first(buttons_);
  std::span<std::uint8_t> trial = rows.row(2).first(buttons_);
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (std::size_t row = 0; row < differences_.rows(); ++row) {
    const std::uint64_t weight = arithmetic_.add_and_weigh(trial, first, differences_.row(row));
    if (weight > least || (weight == least && std::memcmp(trial.data(), best.data(), buttons_) > 0)) continue;
    least = weight;
    std::swap(best, trial);
  }
  return best.data();
}

void BoardTable::solve_in_bytes(std::span<const std::uint8_t> boards, bool fewest, std::span<std::uint8_t> solvable,
                                std::span<std::uint8_t> presses) const {
  modular::ByteMatrix rows(3, table_.columns());
  for (std::size_t board = 0; board < solvable.size(); ++board) {
    const std::uint8_t* found = solve(boards.subspan(board * lights_, lights_), fewest, rows);
    if (found == nullptr) continue;
    solvable[board] = 1;
    std::copy_n(found, buttons_, presses.data() + board * buttons_);
  }
}

void BoardTable::solve(std::span<const std::uint8_t> boards, bool fewest, Batch& batch, const Context& context) const {
  const std::size_t count = batch.solvable.size();
  const std::size_t work_each =
      (lights_ + (fewest ? differences_.rows() : 0)) * (table_.stride() / kCacheLineBytes) + 1;
  constexpr std::size_t kWorkPerTask = 1 << 18;
  const std::size_t per_task = ceil_div(kWorkPerTask, work_each);
  const std::size_t tasks = ceil_div(count, per_task);
  Workers workers(context, "solving boards");
  const double work = static_cast<double>(count) * static_cast<double>(work_each);
  workers.for_each(tasks, work, [&](std::size_t task, unsigned worker) {
    const std::size_t first = task * per_task;
    const std::size_t end = std::min(count, first + per_task);
    const auto part = [&](auto whole, std::size_t each) { return whole.subspan(first * each, (end - first) * each); };
    const std::span solvable = part(std::span(batch.solvable), 1);
    const std::span presses = part(std::span(batch.presses), buttons_);
    if (words_) {
      words_->solve(part(boards, lights_), fewest, solvable, presses);
    } else {
      solve_in_bytes(part(boards, lights_), fewest, solvable, presses);
    }
    if (worker == 0) workers.meter().reach(static_cast<double>(end) / static_cast<double>(count));
    workers.meter().advance(kWorkPerTask, worker);
  });
}

}  // namespace gridsmith::flip::general
