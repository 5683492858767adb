#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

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

template <typename Counts>
void write_result(const BasicResult<Counts>& result, Naming naming, AnswerStyle style, io::Output& output);

/// Writes the boards of a batch as `write_result` would.
class BatchWriter {
 public:
  /// `setup` must outlive it.
  BatchWriter(const Setup& setup, Question question, AnswerStyle style);

  /// For a board whose answer is proved.
  void write(const Batch& batch, std::size_t board, io::Output& output) const;

 private:
  /// A button's line in a list of presses. A copy of fixed size is one instruction.
  struct Line {
    std::array<char, 15> text = {};
    std::uint8_t length = 0;
  };

  void write_list(std::span<const std::uint8_t> presses, io::Output& output) const;

  const Setup& setup_;
  bool fewest_;
  AnswerStyle style_;
  std::size_t buttons_;
  /// Empty unless every answer is a short list in text.
  std::vector<Line> lines_;
};

void write_nullity(std::size_t nullity, Notation notation, io::Output& output);
/// Nothing stands for "Impossible".
void write_total(const std::optional<FewestReport>& total, Notation notation, io::Output& output);
void write_count(const Count& solutions, Notation notation, io::Output& output);

/// Their number, and then each as a grid. `name` is the JSON member that lists them.
void write_press_sets(std::span<const Values> sets, std::string_view name, const Setup& setup, Notation notation,
                      io::Output& output);

}  // namespace gridsmith::flip
