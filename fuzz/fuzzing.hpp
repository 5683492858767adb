#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "io/errors.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith::fuzzing {

inline void require(bool condition, const std::string& failure) {
  if (condition) return;
  std::fprintf(stderr, "finding: %s\n", failure.c_str());
  std::abort();
}

inline Request request_for(std::string_view input, const Settings& settings) {
  return {{"input", std::string(input)}, settings, {.threads = 1, .budget_seconds = 0.02}};
}

/// False if `work` refused in one of the ways that a user may meet. Any other exception is a finding.
template <typename Work>
bool completes(Work work) {
  try {
    work();
    return true;
  } catch (const io::InputError&) {
  } catch (const ArgumentError&) {
  } catch (const LimitError&) {
  } catch (const BudgetError&) {
  }
  return false;
}

}  // namespace gridsmith::fuzzing
