#include "flip/solver/solver.hpp"

#include <algorithm>
#include <string>

#include "gf2/elimination.hpp"

namespace gridsmith::flip {
namespace {

std::size_t gap(std::size_t first, std::size_t second, std::size_t side, bool torus) {
  const std::size_t direct = first > second ? first - second : second - first;
  return torus ? std::min(direct, side - direct) : direct;
}

// One equation and one unknown for each cell, and a spare column for the lights.
gf2::BitMatrix unreduced_system(Size size, const Rules& rules) {
  gf2::BitMatrix matrix(size.area(), size.area() + 1);
  for (std::size_t cell = 0; cell < size.area(); ++cell)
    for (std::size_t row = 0; row < size.rows; ++row) {
      const std::size_t down = gap(cell / size.columns, row, size.rows, rules.torus);
      for (std::size_t column = 0; down <= rules.distance && column < size.columns; ++column)
        if (down + gap(cell % size.columns, column, size.columns, rules.torus) <= rules.distance)
          matrix.flip(cell, row * size.columns + column);
    }
  return matrix;
}

BitGrid as_grid(Size size, const gf2::BitVector& cells) {
  BitGrid grid(size);
  for_each_bit(cells, [&](std::size_t cell) { grid.set({cell / size.columns, cell % size.columns}); });
  return grid;
}

}  // namespace

void check_size(Size size) {
  if (size.rows == 0 || size.columns == 0) throw ArgumentError("a flip board needs at least one cell");
  if (std::max(size.rows, size.columns) > kMaxSide)
    throw LimitError("a side of a flip board may be at most " + std::to_string(kMaxSide));
}

Decision decide(const Problem& problem, const Context& context) {
  const Size size = problem.lights.size();
  check_size(size);
  gf2::BitMatrix matrix = unreduced_system(size, problem.rules);
  for_each_cell(problem.lights, [&](Cell cell) { matrix.flip(cell.row * size.columns + cell.column, size.area()); });
  const gf2::Echelon echelon = gf2::echelonize(matrix, size.area(), context);
  if (const auto presses = gf2::back_substitute(matrix, echelon, size.area(), context))
    return {true, as_grid(size, *presses)};
  for (const std::size_t column : echelon.free_columns()) {
    const BitGrid quiet = as_grid(size, gf2::null_vector(matrix, echelon, column, context));
    bool odd = false;
    for (std::size_t row = 0; row < size.rows; ++row) odd ^= gf2::dot(quiet.row(row), problem.lights.row(row));
    if (odd) return {false, quiet};
  }
  throw Error("an impossible board has no proof");
}

std::optional<BitGrid> solve(const Problem& problem, const Context& context) {
  Decision decision = decide(problem, context);
  if (!decision.solvable) return std::nullopt;
  return std::move(decision.cells);
}

std::size_t nullity(Size size, const Rules& rules, const Context& context) {
  check_size(size);
  gf2::BitMatrix matrix = unreduced_system(size, rules);
  return gf2::echelonize(matrix, size.area(), context).nullity();
}

std::vector<BitGrid> null_space(Size size, const Rules& rules, const Context& context) {
  check_size(size);
  gf2::BitMatrix matrix = unreduced_system(size, rules);
  const gf2::Echelon echelon = gf2::echelonize(matrix, size.area(), context);
  std::vector<BitGrid> basis;
  for (const std::size_t column : echelon.free_columns())
    basis.push_back(as_grid(size, gf2::null_vector(matrix, echelon, column, context)));
  return basis;
}

std::optional<BitGrid> solve(const Problem& problem, const Options& options) {
  return solve(problem, Context(options));
}

Decision decide(const Problem& problem, const Options& options) { return decide(problem, Context(options)); }

std::size_t nullity(Size size, const Rules& rules, const Options& options) {
  return nullity(size, rules, Context(options));
}

std::vector<BitGrid> null_space(Size size, const Rules& rules, const Options& options) {
  return null_space(size, rules, Context(options));
}

}  // namespace gridsmith::flip
