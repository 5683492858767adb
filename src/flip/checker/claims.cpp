// Presses or "Impossible", for lights.
#include <cstdio>
#include <utility>

#include "flip/checker/judges.hpp"
#include "io/pbm.hpp"
#include "puzzle/judging.hpp"

namespace gridsmith::flip {
namespace {

using contest::reject;
using contest::Status;
using contest::flip::CellObserver;
using contest::flip::Claim;

class ClaimJudge {
 public:
  ClaimJudge(Replayer& board, const Expectation& expected, const Turn& turn, const Context& context)
      : board_(board), setup_(board.board().setup), expected_(expected), turn_(turn), context_(context) {}

  std::string judge(const CellObserver& observer) {
    if (turn_.jury != nullptr) jury_ = contest::blaming_jury("answer", [&] { return read(*turn_.jury, nullptr); });
    const Claim claim = read_output(observer);
    if (jury_) contest::flip::expect_agreement(claim, *jury_);
    if (!claim.possible && !proved_impossible_ && !solver_proves_impossible(context_.rest())) refute_impossible(turn_);
    if (claim.possible && expected_.question.fewest)
      expect_fewest_presses(claim, jury_, context_, [&](const Options& options) {
        const Result result = solve({.fewest = true}, options);
        if (std::cmp_less(result.fewest.value().found, claim.presses)) verify(result);
        return *result.fewest;
      });
    return contest::flip::describe_claim(claim);
  }

 private:
  Claim read_output(const CellObserver& observer) {
    says_possible_ = false;
    try {
      return read(turn_.output, observer);
    } catch (const contest::Rejection& rejection) {
      if (says_possible_ && is_surely_impossible()) contest::flip::reject_as_impossible(rejection);
      throw;
    }
  }

  Claim read(Submitted& file, const CellObserver& observer) {
    if (file.table() != nullptr) return replay_whole(presses_in(*file.table()), "array", observer);
    const PressFormat format = expected_.format_of(file.path());
    if (format == PressFormat::bitmap && !starts_with_impossible(file))
      return replay_whole(file.with_source([](io::Source& source) { return io::read_pbm(source, kMaxSide); }), "bitmap",
                          observer);
    contest::TokenReader& tokens = file.tokens();
    says_possible_ = contest::flip::read_possible(tokens);
    if (!says_possible_) return read_impossible(file);
    const long long count = format == PressFormat::grid
                                ? take(setup_.on_buttons(file.read_grid(setup_.system)), observer)
                                : board_.read_presses(tokens, observer);
    if (turn_.is_last) tokens.read_end();
    board_.expect_solved();
    return {true, count};
  }

  static bool starts_with_impossible(Submitted& file) {
    return file.with_source(
        [](io::Source& source) { return std::ungetc(std::fgetc(source.stream()), source.stream()) == 'I'; });
  }

  [[nodiscard]] ValueGrid presses_in(const Grid<std::uint64_t>& table) const {
    const unsigned states = setup_.system.states();
    for (const std::uint64_t count : table.values())
      if (count >= states)
        reject(Status::wrong,
               "a number of presses is " + std::to_string(count) + ", not 0 to " + std::to_string(states - 1));
    return ValueGrid::from_values(table.size(), states, Values(table.values().begin(), table.values().end()));
  }

  Claim replay_whole(const ValueGrid& presses, const std::string& noun, const CellObserver& observer) {
    says_possible_ = true;
    if (presses.size() != setup_.button_layout())
      reject(Status::wrong, "the " + noun + " is not the size of the board");
    const long long count = take(presses, observer);
    board_.expect_solved();
    return {true, count};
  }

  Claim read_impossible(Submitted& file) {
    contest::TokenReader& tokens = file.tokens();
    const int next = tokens.peek();
    const bool jury_omits_proof = &file == turn_.jury && (next == EOF || next == 'P' || next == 'I');
    if (expected_.question.explain && !jury_omits_proof) {
      board_.read_proof(tokens);
      proved_impossible_ = true;
    }
    if (turn_.is_last) tokens.read_end();
    return {false, 0};
  }

  long long take(const ValueGrid& presses, const CellObserver& observer) {
    board_.take_presses(presses);
    if (observer)
      presses.for_each_nonzero([&](Cell cell, unsigned count) {
        for (unsigned press = 0; press < count; ++press)
          observer(static_cast<long long>(cell.row), static_cast<long long>(cell.column));
      });
    return static_cast<long long>(presses.total());
  }

  [[nodiscard]] Result solve(Question question, const Options& options) const {
    return find_result(board_.board().engine, board_.board().lights, question, Context(options));
  }

  /// A fault in the solver's own work is the program's rather than the submission's.
  void verify(const Result& result) {
    try {
      if (result.proof) return board_.expect_proof(*result.proof);
      board_.take_presses(result.presses.value());
      board_.expect_solved();
    } catch (const contest::Rejection& rejection) {
      throw Error("the solver's own answer fails the replay: " + rejection.verdict.message);
    }
  }

  bool solver_proves_impossible(const Options& options) {
    const Result result = solve({.explain = true}, options);
    verify(result);
    return result.proof.has_value();
  }

  /// This only improves a message, so it gets little time, and a doubt leaves the message as it is.
  bool is_surely_impossible() {
    if (proved_impossible_) return true;
    if (jury_ && jury_->possible) return false;
    try {
      return solver_proves_impossible(as_second_opinion(context_.rest()));
    } catch (const BudgetError&) {
      return false;
    } catch (const LimitError&) {
      return false;
    }
  }

  Replayer& board_;
  const Setup& setup_;
  const Expectation& expected_;
  const Turn& turn_;
  const Context& context_;
  std::optional<Claim> jury_;
  bool says_possible_ = false;
  bool proved_impossible_ = false;
};

}  // namespace

std::string judge_claim(Replayer& board, const Expectation& expected, const Turn& turn, const Context& context,
                        const CellObserver& observer) {
  return ClaimJudge(board, expected, turn, context).judge(observer);
}

void refute_impossible(const Turn& turn) {
  if (turn.jury == nullptr) reject(Status::wrong, "the output says Impossible, but the board can be solved");
  reject(Status::failed, "the jury's answer is wrong: it says Impossible, but the board can be solved");
}

void expect_fewest_presses(Claim claim, std::optional<Claim> jury, const Context& context,
                           const std::function<FewestReport(const Options&)>& search) {
  FewestBounds bounds{0, claim.presses};
  try {
    const FewestReport report = search(jury ? as_second_opinion(context.rest()) : context.rest());
    bounds = {static_cast<long long>(report.lower_bound), static_cast<long long>(report.found), report.out_of_memory};
  } catch (const BudgetError&) {  // NOLINT(bugprone-empty-catch): the jury's count may still decide.
  }
  expect_fewest(claim.presses, jury ? std::optional(jury->presses) : std::nullopt, bounds, "press");
}

}  // namespace gridsmith::flip
