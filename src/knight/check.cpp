#include "knight/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bits.hpp"
#include "io/text.hpp"
#include "knight/answer.hpp"
#include "knight/arrival_replay.hpp"
#include "knight/contest/replay.hpp"
#include "knight/route_replay.hpp"
#include "puzzle/judging.hpp"

namespace gridsmith::knight {
namespace {

using contest::Status;
using Squares = std::vector<contest::knight::Square>;

Squares to_squares(const BitGrid& grid) {
  Squares squares;
  for_each_cell(grid, [&](Cell cell) { squares.emplace_back(cell.row + 1, cell.column + 1); });
  return squares;
}

void expect_size(const Grid<std::uint64_t>& table, Size size) {
  if (table.size() != size) contest::reject(Status::wrong, "the array is not the size of the board");
}

Squares marked_in(const Grid<std::uint64_t>& table, Size size) {
  expect_size(table, size);
  Squares squares;
  for (std::size_t index = 0; index < size.area(); ++index)
    if (table.values()[index] != 0) squares.emplace_back(index / size.columns + 1, index % size.columns + 1);
  return squares;
}

Squares read_list(const io::InputFile& file, Size size, std::vector<Cell>* legal_entries) {
  contest::knight::SquareObserver observer;
  if (legal_entries != nullptr)
    observer = [&](std::size_t row, std::size_t column) { legal_entries->push_back({row - 1, column - 1}); };
  return read_tokens(file, [&](contest::TokenReader& tokens) {
    return contest::knight::read_squares(tokens, static_cast<long long>(size.rows),
                                         static_cast<long long>(size.columns), observer);
  });
}

/// The solver's arrivals, once a replay has confirmed them. Nothing if the budget runs out and the jury has an answer.
std::optional<Grid<std::uint64_t>> true_arrivals(const Problem& problem, const Submission& submission,
                                                 const Options& options) {
  const Context context(solver_options(options, submission));
  try {
    Grid<std::uint64_t> arrivals = earliest_arrivals(problem, context.rest());
    confirm_arrivals(problem, arrivals, context);
    return arrivals;
  } catch (const BudgetError&) {
    if (!submission.answer) throw;
    return std::nullopt;
  }
}

Answer true_squares(const Problem& problem, const Submission& submission, const Options& options) {
  if (!problem.wait) return solve(problem, solver_options(options, submission));
  const std::optional<Grid<std::uint64_t>> arrivals = true_arrivals(problem, submission, options);
  Answer answer{BitGrid(problem.periods.size()), BitGrid(problem.periods.size(), true), ""};
  if (arrivals) answer.certain = answer.possible = reached_in(*arrivals);
  return answer;
}

std::string judge_squares(const Problem& problem, const Submission& submission, const Options& options,
                          Entries* entries) {
  const Size size = problem.periods.size();
  const auto jury =
      read_jury_answer(submission, [&](const io::InputFile& file) { return read_list(file, size, nullptr); });
  const Squares listed = submission.table
                             ? marked_in(*submission.table, size)
                             : read_list(submission.output, size, entries != nullptr ? &entries->legal : nullptr);
  if (entries != nullptr) entries->are_whole_list = true;

  const Answer answer = true_squares(problem, submission, options);
  const Squares certain = to_squares(answer.certain);
  const Squares possible = to_squares(answer.possible);
  if (jury) contest::blaming_jury("answer", [&] { contest::knight::expect_between(*jury, certain, possible); });
  contest::knight::expect_between(listed, jury ? *jury : certain, jury ? *jury : possible);
  if (!jury && !answer.proved()) throw BudgetError(describe_unproved(answer));
  return contest::knight::describe_squares(listed);
}

Grid<std::uint64_t> read_arrivals(const io::InputFile& file, Size size) {
  return read_tokens(file, [&](contest::TokenReader& tokens) {
    Grid<std::uint64_t> arrivals(size);
    for (std::size_t index = 0; index < size.area(); ++index) {
      const std::string& word = tokens.read_word();
      long long second = -1;
      if (word != "-" && (!contest::ByteReader::parse_integer(word, second) || second < 0))
        tokens.reject_token(
            fmt::format("a second or - for square {} {}", index / size.columns + 1, index % size.columns + 1), word);
      arrivals.values()[index] = word == "-" ? kUnreached : static_cast<std::uint64_t>(second);
    }
    tokens.read_end();
    return arrivals;
  });
}

void expect_arrivals(const Grid<std::uint64_t>& given, const Grid<std::uint64_t>& expected) {
  expect_size(given, expected.size());
  const auto [found, truth] = std::ranges::mismatch(given.values(), expected.values());
  if (found == given.values().end()) return;
  const auto index = static_cast<long long>(found - given.values().begin());
  const long long row = index / static_cast<long long>(given.columns()) + 1;
  const long long column = index % static_cast<long long>(given.columns()) + 1;
  const std::string cause = *truth == kUnreached ? "the knight cannot be there by second T"
                                                 : fmt::format("the knight can first be there at second {}", *truth);
  const std::string said = *found == kUnreached ? "-" : std::to_string(*found);
  contest::reject_cell(row, column, fmt::format("square {} {} has {}, but {}", row, column, said, cause));
}

std::string judge_arrivals(const Problem& problem, const Submission& submission, const Options& options) {
  const auto read = [&](const io::InputFile& file) { return read_arrivals(file, problem.periods.size()); };
  const auto jury = read_jury_answer(submission, read);
  const Grid<std::uint64_t> given = submission.table ? *submission.table : read(submission.output);
  const auto truth = true_arrivals(problem, submission, options);
  if (jury && truth) contest::blaming_jury("answer", [&] { expect_arrivals(*jury, *truth); });
  expect_arrivals(given, truth ? *truth : *jury);
  return "the earliest arrivals at " + io::count_of(reached_in(given).count(), "square");
}

/// The second at which the best route ends, or kUnreached. `known` is that of the best that has been replayed.
std::uint64_t best_ending(const Posed& posed, std::uint64_t known, const Submission& submission,
                          const Options& options) {
  const Problem& problem = posed.problem;
  if (posed.earliest) {
    const auto arrivals = true_arrivals(problem, submission, options);
    return arrivals ? (*arrivals)[*posed.target] : known;
  }
  if (known != kUnreached) return known;
  const Answer answer = true_squares(problem, submission, options);
  if (answer.certain[*posed.target]) return problem.time;
  if (!submission.answer && answer.possible[*posed.target]) throw BudgetError(describe_unproved(answer));
  return kUnreached;
}

void expect_ending(std::uint64_t ending, std::uint64_t best, const char* subject) {
  if (ending < best) throw Error("a replayed route beats the solver's earliest arrival");
  if (ending == best) return;
  contest::reject(Status::wrong, ending == kUnreached
                                     ? fmt::format("{} says Impossible, but the knight can be on that square", subject)
                                     : fmt::format("{} arrives at second {}, but the knight can be there at {}",
                                                   subject, ending, best));
}

std::string judge_route(const Posed& posed, const Submission& submission, const Options& options, Entries* entries) {
  const auto ending_of = [&](const io::InputFile& file, std::vector<Cell>* route) {
    return read_tokens(file, [&](contest::TokenReader& tokens) { return replay_route(posed, tokens, route); });
  };
  const auto jury = read_jury_answer(submission, [&](const io::InputFile& file) { return ending_of(file, nullptr); });
  const std::uint64_t ending = submission.table
                                   ? replay_route(posed, *submission.table)
                                   : ending_of(submission.output, entries != nullptr ? &entries->legal : nullptr);
  const std::uint64_t best = best_ending(posed, std::min(ending, jury.value_or(kUnreached)), submission, options);
  if (jury) contest::blaming_jury("answer", [&] { expect_ending(*jury, best, "it"); });
  expect_ending(ending, best, "the output");
  if (ending == kUnreached) return "Impossible";
  return posed.earliest ? fmt::format("a legal route to the earliest arrival, at second {}", ending) : "a legal route";
}

}  // namespace

contest::Verdict check(const Posed& posed, const Submission& submission, const Options& options, Entries* entries) {
  return contest::verdict_of([&] {
    if (posed.target) return judge_route(posed, submission, options, entries);
    if (posed.earliest) return judge_arrivals(posed.problem, submission, options);
    return judge_squares(posed.problem, submission, options, entries);
  });
}

}  // namespace gridsmith::knight
