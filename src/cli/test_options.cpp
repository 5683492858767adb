#include "cli/test_options.hpp"

namespace gridsmith::cli {

kit::ScoredSet read_scored_set(const Invocation& invocation) {
  kit::TestChoices choices{.own_tests = invocation.settings.text(kTestsOption.name)};
  if (const std::optional<std::string> path = invocation.settings.text(kSubtasksOption.name))
    choices.subtasks = io::InputFile{*path};
  return kit::make_scored_set(invocation.puzzle, choices,
                              [&](const io::Message& note) { invocation.console.note(note); });
}

}  // namespace gridsmith::cli
