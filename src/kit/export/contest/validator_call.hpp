#pragma once

#include <cstdio>

#include "contest/strict_reader.hpp"
#include "contest/verdict.hpp"

namespace gridsmith {
namespace contest {

/// Reads a test from standard input, byte for byte, and returns one of the two exit codes.
template <typename Input>
int validator_call(Input (*read_input)(StrictReader&), int if_legal, int if_not) {
  try {
    StrictReader reader(stdin);
    read_input(reader);
    return if_legal;
  } catch (const Rejection& rejection) {
    std::fprintf(stderr, "FAIL stdin:%s\n", rejection.verdict.message.c_str());
    return if_not;
  }
}

}  // namespace contest
}  // namespace gridsmith
