// What both modules export. web/engine/machine.ts calls it.
#include "jobs/call.hpp"

#include <cstdlib>
#include <string>

#include "io/output_file.hpp"
#include "progress.hpp"

/// Takes the request as JSON, and returns the result as JSON, which lasts until the next call. Both end in a zero byte.
__attribute__((export_name("call"))) const char* call(const char* request) {
  using namespace gridsmith;
  // Temporary files are in memory, and there is no folder to look for.
  setenv("TMPDIR", "", 1);
  io::OutputFile file("-");
  io::Output output([&](std::string_view bytes) { file.write(bytes); });
  static std::string result;
  result = run_call(request, output, web::tell_progress);
  return result.c_str();
}
