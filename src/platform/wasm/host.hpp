#pragma once

#include <cstddef>

#define GRIDSMITH_HOST(name) __attribute__((import_module("host"), import_name(#name))) name

/// What the script that instantiates the module provides: see web/engine/machine.ts. A handle is a small number, with
/// 0, 1 and 2 the standard streams, and a failure is a negated errno.
namespace gridsmith::platform::host {

int GRIDSMITH_HOST(open)(const char* path);
/// The file appears whole, on `commit`, or not at all.
int GRIDSMITH_HOST(create)(const char* path);
int GRIDSMITH_HOST(read)(int handle, char* bytes, std::size_t size);
/// Writes all of the bytes.
int GRIDSMITH_HOST(write)(int handle, const char* bytes, std::size_t size);
int GRIDSMITH_HOST(commit)(int handle);
int GRIDSMITH_HOST(close)(int handle);
bool GRIDSMITH_HOST(is_stream)(const char* path);
bool GRIDSMITH_HOST(is_plain_file)(const char* path);
bool GRIDSMITH_HOST(is_same_file)(const char* first, const char* second);
/// Negative unless the stream is a terminal.
int GRIDSMITH_HOST(columns)(int handle);

// Only the host of `judge` and `stress` has the rest: see web/package/judging.ts.

int GRIDSMITH_HOST(is_taken)(const char* path);
int GRIDSMITH_HOST(rename)(const char* from, const char* to);

struct ProgramReport {
  double seconds;
  int signal;
  int exit_code;
  /// One more than the most, if it printed more.
  std::size_t output_bytes;
  std::size_t error_bytes;
};

/// Each word ends in a zero byte. The program is killed if it passes its time or the most output.
int GRIDSMITH_HOST(run_program)(const char* words, std::size_t word_bytes, const char* input, std::size_t input_bytes,
                                double seconds, std::size_t most_output_bytes, ProgramReport* report);
/// Of the last run, in the sizes that its report gave.
void GRIDSMITH_HOST(take_program_output)(char* output, char* errors);

}  // namespace gridsmith::platform::host
