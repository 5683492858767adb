#include "kit/export/judges/packer.hpp"

#include <map>

namespace gridsmith::kit {

void Packer::add_test(const Test& test, const std::string& stem, const std::string& answer_extension) {
  std::string input = test.input();
  std::string answer(test.sample_answer);
  if (!test.is_sample()) answer = puzzle.solve({.file = {test.name, input}});
  add(stem + ".in", std::move(input));
  add(stem + answer_extension, std::move(answer));
}

void Packer::add_mistake(const std::string& folder, const Mistake& mistake) {
  add(folder + std::string(mistake.name) + ".cpp", mistake_source(puzzle, mistake));
}

void Packer::add_loose_mistakes() {
  for (const Mistake& mistake : puzzle.test_kit().mistakes) add_mistake(mistake.too_slow ? "slow/" : "wrong/", mistake);
}

void Packer::add_loose_files(Maths maths) {
  add("statement.md", markdown_statement(page, maths));
  add("editorial.md", markdown_editorial(puzzle, maths));
  add("validator.cpp", validator_source(puzzle, Convention::testlib));
  add("solution.cpp", solution_source(puzzle));
  add_loose_mistakes();
}

Package make_package(const Puzzle& puzzle, const ScoredSet& set, const PackageRequest& request) {
  const std::map<std::string_view, void (*)(Packer&)> layouts = {
      {"kattis", pack_for_kattis}, {"domjudge", pack_for_domjudge}, {"hydro", pack_for_hydro},
      {"luogu", pack_for_luogu},   {"dmoj", pack_for_dmoj},         {"oj", pack_for_oj}};
  Packer packer{{}, puzzle, request, set.tests, set.subtasks};
  layouts.at(request.judge)(packer);
  return {std::move(packer.files), std::move(packer.notes)};
}

}  // namespace gridsmith::kit
