#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "kit/export/contest/check_files.hpp"

namespace gridsmith {
namespace contest {

/// Called as `checker INPUT OUTPUT [ANSWER [REPORT]]`. The verdict is both the exit code and the start of stderr.
/// `feedback`, unless null, gets the message too.
inline int testlib_call(int argc, char** argv, Judge judge, std::FILE* feedback) {
  std::vector<const char*> paths;
  for (int index = 1; index < argc; ++index) {
    const std::string word = argv[index];
    if (word == "--testset" || word == "--group") {
      ++index;
    } else {
      paths.push_back(argv[index]);
    }
  }
  Verdict verdict = {Status::failed, "usage: checker INPUT OUTPUT [ANSWER [REPORT]]"};
  if (paths.size() >= 2 && paths.size() <= 4) {
    const File output(std::fopen(paths[1], "rb"));
    verdict = check_files(judge, paths[0], output.get(), paths.size() > 2 ? paths[2] : nullptr);
  }
  const File report(paths.size() == 4 ? std::fopen(paths[3], "w") : nullptr);
  if (report) std::fprintf(report.get(), "%s\n", verdict.message.c_str());
  if (feedback != nullptr) std::fprintf(feedback, "%s\n", verdict.message.c_str());
  std::fprintf(stderr, "%s\n", verdict_line(verdict).c_str());
  return static_cast<int>(verdict.status);
}

}  // namespace contest
}  // namespace gridsmith
