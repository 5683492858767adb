#pragma once

#include <span>
#include <string>

#include "flip/result.hpp"
#include "io/output.hpp"
#include "puzzle/answer.hpp"

namespace gridsmith::flip {

struct AnswerStyle {
  Notation notation = Notation::text;
  PressFormat format = PressFormat::list;
};

/// How a game names its lights and buttons, and whether a proof needs weights.
struct Naming {
  bool by_cell = true;
  bool weighted = false;
  /// The number of the first, where they do not go by cell.
  std::size_t first = 0;

  [[nodiscard]] static Naming of(const Setup& setup) {
    return {setup.grid.has_value(), setup.system.states() > 2, setup.first_node.value_or(0)};
  }
};

void write_result(const Result& result, Naming naming, AnswerStyle style, io::Output& output);

void write_nullity(std::size_t nullity, Notation notation, io::Output& output);
void write_count(const Count& solutions, Notation notation, io::Output& output);

/// Their number, and then each as a grid. `name` is the JSON member that lists them.
void write_press_sets(std::span<const Values> sets, std::string_view name, const Setup& setup, Notation notation,
                      io::Output& output);

}  // namespace gridsmith::flip
