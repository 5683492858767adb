#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "contest/token_reader.hpp"
#include "contest/verdict.hpp"
#include "gridsmith/options.hpp"
#include "io/errors.hpp"
#include "io/source.hpp"
#include "puzzle/input.hpp"

/// What the puzzles' checkers share beyond the contest's own code.
namespace gridsmith {

/// As Python and JavaScript give it.
[[nodiscard]] inline const char* status_name(contest::Status status) {
  constexpr const char* kNames[] = {"accepted", "wrong", "malformed", "failed"};
  return kNames[static_cast<int>(status)];
}

/// Opens an output and passes it to `read`. As in testlib, one that cannot be read is malformed.
template <typename Read>
auto read_source(const io::InputFile& file, Read read) {
  try {
    io::Source source(file);
    return read(source);
  } catch (const io::InputError& error) {
    contest::reject(contest::Status::malformed, error.what());
  }
}

/// As `read_source`, for an output that is tokens.
template <typename Read>
auto read_tokens(const io::InputFile& file, Read read) {
  return read_source(file, [&](io::Source& source) {
    contest::TokenReader tokens(source.stream());
    return read(tokens);
  });
}

/// `read(file)` on the jury's answer, if there is one, with any fault blamed on the jury.
template <typename Read>
auto read_jury_answer(const Submission& submission, Read read) -> std::optional<decltype(read(submission.output))> {
  if (!submission.answer) return std::nullopt;
  return contest::blaming_jury("answer", [&] { return read(*submission.answer); });
}

/// Unless the user set a budget, a solver that only confirms what is already known gets a short one.
[[nodiscard]] Options as_second_opinion(Options options);

/// The options for a solver that the checker calls. With a jury's answer at hand the solver is only a second opinion.
[[nodiscard]] Options solver_options(const Options& options, const Submission& submission);

/// What is known of the fewest steps: a valid answer with `best` steps exists, and none has under `lower_bound`.
struct FewestBounds {
  long long lower_bound = 0;
  long long best = 0;
  /// Whether memory, rather than the budget, kept them apart.
  bool out_of_memory = false;
};

/// Rejects `found` steps, which replayed well, unless they are the fewest. The jury's count decides only what `bounds`
/// leave open. Throws BudgetError if neither does. `noun` is singular.
void expect_fewest(long long found, std::optional<long long> jury, FewestBounds bounds, std::string_view noun);

}  // namespace gridsmith
