#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "kit/export/contest/check_files.hpp"
#include "kit/export/contest/short_message.hpp"

namespace gridsmith {
namespace contest {

/// DMOJ shows the first 50 characters of stdout. Luogu has no verdict for a malformed output.
enum class Dialect { testlib, dmoj, luogu };

/// Called as `checker INPUT OUTPUT [ANSWER [REPORT]]`. The verdict is both the exit code and the start of stderr.
inline int testlib_call(int argc, char** argv, Judge judge, Dialect dialect = Dialect::testlib) {
  std::vector<const char*> paths;
  for (int index = 1; index < argc; ++index) {
    const std::string word = argv[index];
    if (word == "--testset" || word == "--group") {
      ++index;
    } else {
      paths.push_back(argv[index]);
    }
  }
  Verdict verdict = {Status::failed, "usage: checker INPUT OUTPUT [ANSWER [REPORT]]", Place()};
  if (paths.size() >= 2 && paths.size() <= 4) {
    const File output(std::fopen(paths[1], "rb"));
    verdict = check_files(judge, paths[0], output.get(), paths.size() > 2 ? paths[2] : nullptr);
  }
  const File report(paths.size() == 4 ? std::fopen(paths[3], "w") : nullptr);
  if (report) std::fprintf(report.get(), "%s\n", verdict.message.c_str());
  const std::size_t longest_feedback = 50;
  if (dialect == Dialect::dmoj) std::printf("%s\n", shortened(verdict.message, longest_feedback).c_str());
  if (dialect == Dialect::luogu && verdict.status == Status::malformed) verdict.status = Status::wrong;
  std::fprintf(stderr, "%s\n", verdict_line(verdict).c_str());
  return static_cast<int>(verdict.status);
}

}  // namespace contest
}  // namespace gridsmith
