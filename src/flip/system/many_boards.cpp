#include <fmt/format.h>

#include <algorithm>

#include "core/overtime.hpp"
#include "flip/system/engine.hpp"

namespace gridsmith::flip::general {
namespace {

constexpr std::string_view kSolvingBoards = "solving boards";

void put_answer(Batch& batch, std::size_t board, const Values& presses) {
  batch.solvable[board] = 1;
  std::ranges::copy(presses, batch.presses.data() + board * presses.size());
}

}  // namespace

Batch Engine::solve_many(Lights boards, bool fewest, const Context& context) const {
  if (boards.size() % system_.lights() != 0)
    throw ArgumentError(
        fmt::format("{} values are no whole number of boards of {} lights", boards.size(), system_.lights()));
  check_values(boards, "the board");
  const std::size_t count = boards.size() / system_.lights();
  require_memory(static_cast<double>(count) * (static_cast<double>(system_.buttons()) + 2), "this batch of answers");
  Batch batch{Values(count), Values(count * system_.buttons()), Values(count, 1)};
  if (count == 0) return batch;
  const BoardTable* table = BoardTable::is_worth_making(system_, count) ? board_table(context) : nullptr;
  if (table != nullptr && (!fewest || table->knows_fewest())) {
    table->solve(boards, fewest, batch, context);
  } else if (fewest) {
    search_in_turn(boards, batch, context);
  } else {
    solve_side_by_side(boards, batch, context);
  }
  return batch;
}

const BoardTable* Engine::board_table(const Context& context) const {
  const std::optional<BoardTable>& table = table_.get([&] {
    const Values aim = GeneralMethod::right_side(needed_by({light_layout_, system_.states()}));
    return BoardTable::make(system_, *general_, aim, context.without_budget());
  });
  return table ? &*table : nullptr;
}

void Engine::solve_side_by_side(Lights boards, Batch& batch, const Context& context) const {
  const std::size_t count = batch.solvable.size();
  const std::size_t lights = system_.lights();
  const auto solve_board = [&](std::size_t board, const Context& own) {
    if (const std::optional<Values> presses = solve(boards.subspan(board * lights, lights), own))
      put_answer(batch, board, *presses);
  };
  constexpr std::size_t kWorkOfLight = 16;      // A light takes about as long as this many operations on a cache line.
  constexpr std::size_t kMostLights = 1 << 22;  // A larger board keeps the threads busy by itself, and fills memory.
  Workers workers(context, kSolvingBoards);
  // The first board factors the rule, with every thread.
  const std::size_t alone = lights > kMostLights ? count : 1;
  const Context inner = workers.meter().inner_context();
  const auto advance = [&](std::size_t board, unsigned worker) {
    if (worker == 0) workers.meter().reach(static_cast<double>(board) / static_cast<double>(count));
    workers.meter().advance(std::uint64_t{kWorkOfLight} * lights, worker);
  };
  for (std::size_t board = 0; board < alone; ++board) {
    if (board > 0) advance(board, 0);
    solve_board(board, inner);
  }
  const Context one_thread = context.for_one_worker();
  const double work = kWorkOfLight * static_cast<double>(boards.size());
  workers.for_each(count - alone, work, [&](std::size_t task, unsigned worker) {
    advance(alone + task, worker);
    solve_board(alone + task, one_thread);
  });
}

void Engine::search_in_turn(Lights boards, Batch& batch, const Context& context) const {
  const std::size_t count = batch.solvable.size();
  const std::size_t lights = system_.lights();
  constexpr std::size_t kLightsPerReport = 1 << 16;
  const std::size_t boards_per_report = ceil_div(kLightsPerReport, lights);
  Meter meter(context, kSolvingBoards, 0);
  const Context inner = meter.inner_context();
  Overtime overtime(context);
  for (std::size_t board = 0; board < count; ++board) {
    overtime.require_time(kSolvingBoards);
    const double share_done = static_cast<double>(board) / static_cast<double>(count);
    meter.reach(share_done);
    if (board > 0 && board % boards_per_report == 0) context.report(kSolvingBoards, share_done);
    // The clock starts anew, so that each board has a whole default budget if the caller gave none.
    const Context own(inner.rest(), context.isa());
    const std::optional<Shortest> shortest = solve_fewest(boards.subspan(board * lights, lights), own);
    if (!shortest) continue;
    batch.proved[board] = shortest->proved() ? 1 : 0;
    put_answer(batch, board, shortest->presses);
  }
}

}  // namespace gridsmith::flip::general
