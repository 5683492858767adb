// The answers that are not one solution.
#include <algorithm>
#include <map>

#include "flip/checker/judges.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

/// Runs `judge` on the jury's answer, if there is one, and then on the output.
template <typename Judge>
std::string judge_both(const Turn& turn, Judge judge) {
  const auto whole = [&](Submitted& file) {
    std::string reason = judge(file);
    if (turn.is_last) file.tokens().read_end();
    return reason;
  };
  if (turn.jury != nullptr) contest::blaming_jury("answer", [&] { return whole(*turn.jury); });
  return whole(turn.output);
}

std::string shortened(const std::string& digits) {
  constexpr std::size_t kShownDigits = 40;
  if (digits.size() <= kShownDigits) return digits;
  return digits.substr(0, kShownDigits) + "... (" + std::to_string(digits.size()) + " digits)";
}

std::string expect_count(const std::string& digits, contest::TokenReader& tokens) {
  // Room enough to show a wrong number that is a little too long.
  constexpr std::size_t kSpareDigits = 64;
  const std::string found = tokens.read_word(digits.size() + kSpareDigits);
  const bool is_number = !found.empty() && found.find_first_not_of("0123456789") == std::string::npos;
  if (!is_number || (found.size() > 1 && found.front() == '0')) tokens.reject_token("the number of solutions", found);
  const std::string truth = "the number of solutions is " + shortened(digits);
  if (found != digits) contest::reject(contest::Status::wrong, truth + ", not " + shortened(found));
  return truth;
}

std::string expect_all(const std::vector<Values>& solutions, Replayer& replayer, Submitted& file) {
  const Setup& setup = replayer.board().setup;
  const std::string truth = expect_count(std::to_string(solutions.size()), file.tokens());
  for (std::size_t index = 0; index < solutions.size(); ++index) {
    const Values listed = file.read_grid(setup.system);
    const std::string name = "solution " + std::to_string(index + 1);
    try {
      replayer.take_presses(setup.on_buttons(listed));
      replayer.expect_solved();
    } catch (const contest::Rejection& fault) {
      contest::reject(contest::Status::wrong, name + " is wrong: " + fault.verdict.message);
    }
    if (listed != solutions[index])
      contest::reject(contest::Status::wrong, name + " works, but is not the next one wanted in ascending order");
  }
  return truth;
}

/// The exponent of each prime in a count that is not 0.
using Exponents = std::map<std::uint64_t, std::uint64_t>;

void multiply(Exponents& exponents, const Count& count) {
  for (const auto& [prime, exponent] : count.factors) exponents[prime] += exponent;
}

/// m patterns have K^m combinations, and each set that they generate comes from as many as the empty set does.
bool generate_all(const ButtonRule& patterns, const Engine& engine, const Context& context) {
  Exponents generated;
  multiply(generated, engine.solution_count(context));
  if (patterns.buttons.empty() || patterns.lights == 0) return generated.empty();
  multiply(generated, Engine(System(patterns), All{}).solution_count(context));
  Exponents combinations;
  unsigned rest = patterns.states;
  for (unsigned prime = 2; rest > 1; ++prime)
    for (; rest % prime == 0; rest /= prime) combinations[prime] += patterns.buttons.size();
  return generated == combinations;
}

/// Whether these steps keep a solved board solved: they are all 0, or for `Same` all equal.
bool keeps_target(const Setup& setup, const Values& steps) {
  std::optional<unsigned> common;
  if (!std::holds_alternative<Same>(setup.target)) common = 0;
  for (std::size_t light = 0; light < steps.size(); ++light) {
    if (setup.is_hole(light)) continue;
    if (!common) common = steps[light];
    if (steps[light] != *common) return false;
  }
  return true;
}

std::string expect_generators(const JudgedBoard& board, const RuleReplay& replay, Submitted& file,
                              const Context& context) {
  const Setup& setup = board.setup;
  const System& system = setup.system;
  const long long count =
      file.tokens().read_number("the number of quiet patterns", {0, static_cast<long long>(system.buttons())});
  ButtonRule patterns{system.buttons(), {}, system.states()};
  for (long long index = 1; index <= count; ++index) {
    const Values presses = file.read_grid(system);
    const std::string name = "pattern " + std::to_string(index);
    std::vector<std::size_t>& pattern = patterns.buttons.emplace_back();
    for (std::size_t button = 0; button < presses.size(); ++button) {
      if (presses[button] != 0 && setup.is_hole(button))
        contest::reject(contest::Status::wrong, name + " presses a hole");
      pattern.insert(pattern.end(), presses[button], button);
    }
    if (!keeps_target(setup, replay.steps_added(presses)))
      contest::reject(contest::Status::wrong, name + " changes some lights");
  }
  if (!generate_all(patterns, board.engine, context))
    contest::reject(contest::Status::wrong,
                    "the patterns change nothing, but do not generate all such sets of presses");
  return io::count_of(static_cast<std::uint64_t>(count), "quiet pattern");
}

}  // namespace

std::string judge_nullity(std::size_t nullity, const Turn& turn) {
  return judge_both(turn, [&](Submitted& file) {
    const long long found = file.tokens().read_integer("the nullity");
    const std::string truth = "the nullity is " + std::to_string(nullity);
    if (found != static_cast<long long>(nullity))
      contest::reject(contest::Status::wrong, truth + ", not " + std::to_string(found));
    return truth;
  });
}

std::string judge_listing(const JudgedBoard& board, const RuleReplay& replay, Question question, const Turn& turn,
                          const Context& context) {
  const Options options = context.rest();
  if (question.kind == Question::Kind::count) {
    const Count count = count_solutions(board.engine, board.lights, question, options);
    return judge_both(turn,
                      [digits = count.decimal()](Submitted& file) { return expect_count(digits, file.tokens()); });
  }
  if (question.kind == Question::Kind::all) {
    const std::vector<Values> all = list_solutions(board.engine, board.lights, question, options);
    const std::unique_ptr<Replayer> replayer = make_rule_replayer(board, replay);
    return judge_both(turn, [&](Submitted& file) { return expect_all(all, *replayer, file); });
  }
  return judge_both(turn, [&](Submitted& file) { return expect_generators(board, replay, file, context); });
}

}  // namespace gridsmith::flip
