#include "flip/answer.hpp"

#include <string>
#include <utility>
#include <vector>

#include "core/overtime.hpp"
#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

using Kind = Question::Kind;

/// For every question but one solution.
void write_listing(const Setup& setup, const Engine& engine, ValueGrid lights, const AnswerRequest& request,
                   const Options& options, io::Output& output) {
  const Kind kind = request.question.kind;
  const Notation notation = request.style.notation;
  if (kind == Kind::nullity) {
    write_nullity(engine.nullity(Context(options)), notation, output);
  } else if (kind == Kind::count) {
    write_count(count_solutions(engine, std::move(lights), request.question, options), notation, output);
  } else if (kind == Kind::all) {
    write_press_sets(list_solutions(engine, lights, request.question, options), "all", setup, notation, output);
  } else {
    write_press_sets(engine.quiet_patterns(Context(options)), "quiet_patterns", setup, notation, output);
  }
}

Proof write_one(const Setup& setup, const Engine& engine, ValueGrid lights, const AnswerRequest& request,
                const Context& context, io::Output& output) {
  if (request.question.kind != Kind::presses) {
    write_listing(setup, engine, std::move(lights), request, context.rest(), output);
    return Proof::complete;
  }
  const Result result = find_result(engine, std::move(lights), request.question, context);
  write_result(result, Naming::of(setup), request.style, output);
  return result.fewest ? result.fewest->announce(request.note, "press") : Proof::complete;
}

void require_style(const Setup& setup, const AnswerRequest& request) {
  if (request.question.kind == Kind::presses && request.style.notation == Notation::text)
    require_format(setup, request.style.format);
}

/// Answers one series after another, and numbers their boards in its notes.
class SeriesAnswerer {
 public:
  SeriesAnswerer(const AnswerRequest& request, const Options& options) : request_(request), context_(options) {
    request_.note = [this, note = request.note](const io::Message& remark) {
      note("board " + std::to_string(boards_) + ": " + remark);
    };
  }

  void write(const Series& series, io::Output& output) {
    const Setup& setup = series.setup;
    require_style(setup, request_);
    overtime_.require_time(kStage);
    const Engine engine = setup.engine();
    const std::optional<Batch> batch = find_batch(engine, series, request_.question, context_);
    const BatchWriter writer(setup, request_.question, request_.style);
    for (std::size_t index = 0, count = series.size(); index < count; ++index) {
      ++boards_;
      if (batch && is_settled(*batch, index)) {
        writer.write(*batch, index, output);
        continue;
      }
      overtime_.require_time(kStage);
      if (write_one(setup, engine, series.board(index), request_, context_, output) != Proof::complete)
        proof_ = Proof::incomplete;
    }
  }

  [[nodiscard]] Proof proof() const { return proof_; }

 private:
  static constexpr std::string_view kStage = "solving boards";

  /// Whether the batch holds all that was asked about this board.
  [[nodiscard]] bool is_settled(const Batch& batch, std::size_t index) const {
    return batch.solvable[index] != 0 ? batch.proved[index] != 0 : !request_.question.explain;
  }

  AnswerRequest request_;
  Context context_;
  Overtime overtime_{context_};
  std::uint64_t boards_ = 0;
  Proof proof_ = Proof::complete;
};

}  // namespace

Proof write_answer(Game game, const AnswerRequest& request, const Options& options, io::Output& output) {
  require_style(game.setup, request);
  return write_one(game.setup, game.setup.engine(), std::move(game.lights), request, Context(options), output);
}

Proof write_answers(std::span<const Series> games, const AnswerRequest& request, const Options& options,
                    io::Output& output) {
  // A late board may still be past a limit or the budget, so the answers wait in memory.
  std::vector<std::string> blocks;
  io::Output held([&](std::string_view block) { blocks.emplace_back(block); });
  SeriesAnswerer answerer(request, options);
  for (const Series& series : games) answerer.write(series, held);
  held.flush();
  for (const std::string& block : blocks) output.write(block);
  return answerer.proof();
}

void require_format(const Setup& setup, PressFormat format) {
  if (format == PressFormat::bitmap && (setup.system.states() != 2 || !setup.grid))
    throw io::UsageError("a bitmap holds presses only for two states on a grid; use " +
                         io::option("output-format", "grid"));
}

}  // namespace gridsmith::flip
