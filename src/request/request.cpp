#include "request/request.hpp"

#include <random>
#include <utility>

namespace gridsmith {

std::uint64_t seed_of(const Settings& settings, const io::NoteSink& note) {
  if (const std::optional<std::uint64_t> given = settings.get(kSeedOption)) return *given;
  const std::uint64_t fresh = std::random_device()();
  note("using " + io::option(kSeedOption.name, std::to_string(fresh)));
  return fresh;
}

Options solver_options_of(const Settings& settings, io::ProgressSink progress) {
  return {.threads = static_cast<unsigned>(settings.get(kThreadsOption).value_or(0)),
          .budget_seconds = settings.get(kBudgetOption),
          .on_progress = std::move(progress)};
}

}  // namespace gridsmith
