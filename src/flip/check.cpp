#include "flip/check.hpp"

#include "flip/answer.hpp"
#include "flip/checker/claims.hpp"
#include "flip/checker/listings.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

using contest::flip::CellObserver;

// A few milliseconds of small boards.
constexpr std::uint64_t kBoardsBetweenChecks = 1024;

CellObserver collecting(std::vector<Cell>* cells) {
  if (cells == nullptr) return nullptr;
  return [cells](std::size_t row, std::size_t column) { cells->push_back({row, column}); };
}

/// Opens the submission's files, and passes their first turn to `judge`.
template <typename Judge>
contest::Verdict verdict_on(const Submission& submission, Judge judge) {
  Submitted output(submission.output, submission.table ? &*submission.table : nullptr);
  std::optional<Submitted> jury;
  if (submission.answer) jury.emplace(*submission.answer);
  return contest::verdict_of([&] { return judge(Turn{output, jury ? &*jury : nullptr}); });
}

/// Judges boards of one setup, with one engine.
class SetupJudge {
 public:
  SetupJudge(const Setup& setup, const Expectation& expected, const Context& context)
      : setup_(setup),
        expected_(expected),
        context_(context),
        engine_(setup.engine()),
        replay_(setup.system, context) {}

  std::string judge(const ValueGrid& lights, const Turn& turn, const CellObserver& observer) const {
    if (expected_.question.kind != Question::Kind::presses)
      return judge_listing({setup_, engine_, lights}, replay_, expected_.question, turn, context_);
    require_format(setup_, expected_.format_of(turn.output.path()));
    if (turn.jury != nullptr) require_format(setup_, expected_.format_of(turn.jury->path()));
    return judge_claim(*make_rule_replayer({setup_, engine_, lights}, replay_), expected_, turn, context_, observer);
  }

 private:
  const Setup& setup_;
  const Expectation& expected_;
  const Context& context_;
  Engine engine_;
  RuleReplay replay_;
};

}  // namespace

PressFormat Expectation::format_of(std::string_view path) const {
  return format.value_or(io::has_extension(path, ".pbm") ? PressFormat::bitmap : PressFormat::list);
}

contest::Verdict check(const Game& game, const Expectation& expected, const Submission& submission,
                       const Options& options, std::vector<Cell>* legal_presses) {
  const Context context(options);
  const CellObserver observer = collecting(legal_presses);
  if (expected.question.kind == Question::Kind::presses && suits_bit_replayer(game.setup)) {
    const Engine engine = game.setup.engine();
    const std::unique_ptr<Replayer> board = make_bit_replayer({game.setup, engine, game.lights}, context);
    return verdict_on(submission,
                      [&](const Turn& turn) { return judge_claim(*board, expected, turn, context, observer); });
  }
  const SetupJudge judge(game.setup, expected, context);
  return verdict_on(submission, [&](const Turn& turn) { return judge.judge(game.lights, turn, observer); });
}

contest::Verdict check_many(std::span<const Series> games, const Expectation& expected, const Submission& submission,
                            const Options& options) {
  const Context context(options);
  // A bitmap holds one board, whatever the files are called.
  const Expectation in_text{expected.question, expected.format.value_or(PressFormat::list)};
  std::uint64_t board = 0;
  contest::Verdict verdict = verdict_on(submission, [&](Turn turn) {
    for (const Series& series : games) {
      const SetupJudge judge(series.setup, in_text, context);
      for (std::size_t index = 0; index < series.size(); ++index) {
        ++board;
        turn.is_last = &series == &games.back() && index + 1 == series.size();
        judge.judge(series.board(index), turn, nullptr);
        if (board % kBoardsBetweenChecks == 0)
          context.checkpoint("checking", static_cast<double>(index) / static_cast<double>(series.size()));
      }
    }
    return io::count_of(board, "board");
  });
  if (verdict.status != contest::Status::accepted) verdict.message.insert(0, "board " + std::to_string(board) + ": ");
  return verdict;
}

contest::Verdict check_nullity(std::size_t nullity, const Submission& submission) {
  return verdict_on(submission, [&](const Turn& turn) { return judge_nullity(nullity, turn); });
}

}  // namespace gridsmith::flip
