#pragma once

#include <cstdio>
#include <string>

#include "kit/export/contest/check_files.hpp"

namespace gridsmith {
namespace contest {

/// Called as `checker INPUT ANSWER FEEDBACK_FOLDER [FLAGS] < OUTPUT`. Exit 42 accepts, 43 rejects, and 1 is a fault
/// of the jury's.
inline int kattis_call(int argc, char** argv, Judge judge) {
  if (argc < 4) {
    std::fprintf(stderr, "usage: checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT\n");
    return 1;
  }
  const Verdict verdict = check_files(judge, argv[1], stdin, argv[2]);
  const File message(std::fopen((std::string(argv[3]) + "/judgemessage.txt").c_str(), "w"));
  if (message) std::fprintf(message.get(), "%s\n", verdict_line(verdict).c_str());
  if (verdict.status != Status::failed) return verdict.status == Status::accepted ? 42 : 43;
  std::fprintf(stderr, "%s\n", verdict_line(verdict).c_str());
  return 1;
}

}  // namespace contest
}  // namespace gridsmith
