#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "kit/compile/workbench.hpp"
#include "kit/scoring/scored_set.hpp"

/// The options of the subcommands that run a program, or that say how a judge should. Each reader throws
/// ArgumentError, or InputError for a file.
namespace gridsmith::cli {

inline constexpr Operand kSourceOperand{"SOURCE", "A source file to compile and run, in place of -- COMMAND"};
inline constexpr Option<type::Seconds> kTimeLimitOption{{"time-limit", "SECONDS", "For each test; default 2"}};
inline constexpr Option<type::Whole> kMemoryLimitOption{{.name = "memory-limit",
                                                         .value = "MIB",
                                                         .help = "For each test; default 256",
                                                         .range = {"a number of MiB", 1, kit::kMebibyte}}};
inline constexpr OptionSpec kFileIoOption{"file-io", "NAME", "The program reads NAME.in and writes NAME.out"};
inline constexpr OptionSpec kEitherIoOption{"either-io", "NAME",
                                            "As --file-io, but the program may use standard input and output instead"};
inline constexpr OptionSpec kSubtaskOption{"subtask", "N",
                                           "Give the program only inputs within the limits of subtask N"};
inline constexpr OptionSpec kSanitizeOption{"sanitize", "",
                                            "Build C and C++ with ASan and UBSan, and lift the limits to suit"};
inline constexpr OptionSpec kSandboxOption{
    "sandbox", "on|off",
    "Run in bubblewrap, with no network and none of your files; default on, but off for -- COMMAND"};
inline constexpr OptionSpec kLanguagesOption{"languages", "FILE", "Add or change languages, as this JSON file says"};

inline constexpr OptionSpec kSubtasksOption{
    "subtasks", "FILE", "A subtask on each line, such as \"40 for T <= 50000\"; default the puzzle's own"};
inline constexpr OptionSpec kTestsOption{"tests", "DIR", "Add the inputs in this folder to the tests"};
inline constexpr OptionSpec kTestOption{"test", "NAME", "Run only the test with this name or number"};

[[nodiscard]] kit::Limits read_limits(const Settings& settings);
[[nodiscard]] kit::RunRules read_run_rules(const Settings& settings, bool sandbox_by_default);
[[nodiscard]] kit::LanguageTable read_languages(const Settings& settings);
[[nodiscard]] kit::ScoredSet read_scored_set(const Invocation& invocation);
/// The one of the set's that --subtask names, if it was given.
[[nodiscard]] std::optional<kit::Subtask> read_subtask(const Settings& settings, const kit::ScoredSet& set);

/// The words that give the same program and rules again, each after a space.
[[nodiscard]] std::string repeat_words(const Invocation& invocation);

}  // namespace gridsmith::cli
