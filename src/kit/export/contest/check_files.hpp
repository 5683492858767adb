#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "contest/token_reader.hpp"
#include "contest/verdict.hpp"

namespace gridsmith {
namespace contest {

/// A puzzle's checker. The jury's answer may be null.
typedef std::string (*Judge)(TokenReader& input, TokenReader& output, TokenReader* answer);

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
typedef std::unique_ptr<std::FILE, CloseFile> File;

/// `answer_path` may be null. A null `output` counts as an empty one.
inline Verdict check_files(Judge judge, const char* input_path, std::FILE* output, const char* answer_path) {
  const File input(std::fopen(input_path, "rb"));
  const File answer(answer_path == nullptr ? nullptr : std::fopen(answer_path, "rb"));
  if (!input) return {Status::failed, "cannot open the input", Place()};
  if (!answer && answer_path != nullptr) return {Status::failed, "cannot open the jury's answer", Place()};
  return verdict_of([&]() -> std::string {
    TokenReader input_tokens(input.get());
    TokenReader output_tokens(output);
    TokenReader answer_tokens(answer.get());
    return judge(input_tokens, output_tokens, answer ? &answer_tokens : nullptr);
  });
}

}  // namespace contest
}  // namespace gridsmith
