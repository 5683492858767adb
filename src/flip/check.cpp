#include "flip/check.hpp"

#include <fmt/format.h>

#include "flip/answer.hpp"
#include "flip/checker/judges.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

using contest::flip::CellObserver;

// A few milliseconds of small boards.
constexpr std::uint64_t kBoardsBetweenChecks = 1024;

/// Opens the submission's files, and passes their first turn to `judge`.
template <typename Judge>
contest::Verdict verdict_on(const Submission& submission, Judge judge) {
  Submitted output(submission.output, submission.table ? &*submission.table : nullptr);
  std::optional<Submitted> jury;
  if (submission.answer) jury.emplace(*submission.answer);
  Turn turn{output, jury ? &*jury : nullptr};
  contest::Verdict verdict = contest::verdict_of([&] { return judge(turn); });
  if (verdict.status != contest::Status::accepted && turn.board != 0)
    verdict.message.insert(0, fmt::format("board {}: ", turn.board));
  return verdict;
}

/// Judges boards of one setup, with one engine.
class SetupJudge {
 public:
  SetupJudge(const Setup& setup, const Expectation& expected, const Context& context)
      : setup_(setup), expected_(expected), context_(context), engine_(setup.engine()) {}

  std::string judge(const ValueGrid& lights, const Turn& turn, const CellObserver& observer) {
    const JudgedBoard board{setup_, engine_, lights};
    const Question& question = expected_.question;
    if (question.kind == Question::Kind::nullity) return judge_nullity(engine_.nullity(context_), turn);
    if (question.kind != Question::Kind::presses) return judge_listing(board, replay(), question, turn, context_);
    require_format(setup_, expected_.format_of(turn.output.path()));
    if (turn.jury != nullptr) require_format(setup_, expected_.format_of(turn.jury->path()));
    const bool uses_bits = turn.board == 0 && suits_bit_replayer(setup_);
    const auto replayer = uses_bits ? make_bit_replayer(board, context_) : make_rule_replayer(board, replay());
    return judge_claim(*replayer, expected_, turn, context_, observer);
  }

 private:
  /// Under a far reach it is costly to make.
  const RuleReplay& replay() { return replay_ ? *replay_ : replay_.emplace(setup_.system, context_); }

  const Setup& setup_;
  const Expectation& expected_;
  const Context& context_;
  Engine engine_;
  std::optional<RuleReplay> replay_;
};

}  // namespace

PressFormat Expectation::format_of(std::string_view path) const {
  return format.value_or(io::has_extension(path, ".pbm") ? PressFormat::bitmap : PressFormat::list);
}

contest::Verdict check(const Game& game, const Expectation& expected, const Submission& submission,
                       const Options& options, std::vector<Cell>* legal_presses) {
  const Context context(options);
  CellObserver observer;
  if (legal_presses != nullptr)
    observer = [&](std::size_t row, std::size_t column) { legal_presses->push_back({row, column}); };
  SetupJudge judge(game.setup, expected, context);
  return verdict_on(submission, [&](const Turn& turn) { return judge.judge(game.lights, turn, observer); });
}

contest::Verdict check_many(std::span<const Series> games, const Expectation& expected, const Submission& submission,
                            const Options& options) {
  const Context context(options);
  // A bitmap holds one board, whatever the files are called.
  const Expectation in_text{expected.question, expected.format.value_or(PressFormat::list)};
  return verdict_on(submission, [&](Turn& turn) {
    for (const Series& series : games) {
      SetupJudge judge(series.setup, in_text, context);
      for (std::size_t index = 0; index < series.size(); ++index) {
        ++turn.board;
        turn.is_last = &series == &games.back() && index + 1 == series.size();
        judge.judge(series.board(index), turn, nullptr);
        if (turn.board % kBoardsBetweenChecks == 0)
          context.checkpoint("checking", static_cast<double>(index) / static_cast<double>(series.size()));
      }
    }
    return io::count_of(turn.board, "board");
  });
}

contest::Verdict check_many(std::span<const Machine> machines, const Expectation& expected,
                            const Submission& submission, const Options& options) {
  const Context context(options);
  return verdict_on(submission, [&](Turn& turn) {
    if (machines.size() == 1) return judge_machine(machines.front(), expected, turn, context);
    for (const Machine& machine : machines) {
      turn.is_last = ++turn.board == machines.size();
      judge_machine(machine, expected, turn, context);
    }
    return io::count_of(turn.board, "board");
  });
}

}  // namespace gridsmith::flip
