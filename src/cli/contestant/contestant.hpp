#pragma once

#include <memory>

#include "cli/command.hpp"
#include "kit/language/language.hpp"
#include "kit/process/trial.hpp"

namespace gridsmith::cli {

/// The program that SOURCE or the words after "--" give, with a referee that is ready to judge it.
class Contestant {
 public:
  virtual ~Contestant() = default;

  /// Call it before the referee judges. A command passes at once.
  [[nodiscard]] virtual kit::Trial compile() = 0;
  [[nodiscard]] virtual kit::Referee& referee() = 0;
  /// Null for a command.
  [[nodiscard]] virtual const kit::Language* language() const = 0;
  [[nodiscard]] virtual bool measures_memory() const = 0;
};

/// The native command and npm's each define it. Call it before taking much memory: see platform::Supervisor.
/// Throws ArgumentError.
[[nodiscard]] std::unique_ptr<Contestant> make_contestant(const Invocation& invocation);

}  // namespace gridsmith::cli
