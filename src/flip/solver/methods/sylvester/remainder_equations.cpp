// Lane i has just remainder cell i pressed, a lane for each hole follows, and the last has the lights. The lanes are
// chased through the blocks in tiles, for the cache and for threads.
#include "flip/solver/methods/sylvester/remainder_equations.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/workers.hpp"
#include "flip/solver/methods/method.hpp"
#include "flip/solver/methods/sylvester/spanning.hpp"
#include "gf2/blocks.hpp"

namespace gridsmith::flip {
namespace {

using gf2::BitMatrix;

/// Two cache lines. The five matrices of a tile then fit a 1 MiB cache up to 1,600 columns.
constexpr std::size_t kTileLanes = 1024;

/// A share of the lanes, and the thread that has it.
struct Tile {
  std::size_t first_lane;
  std::size_t lanes;
  Meter& meter;
  unsigned worker;
  /// Has one thread and reports nothing, so that any worker may use it.
  const Context& context;
};

/// The right sides of some blocks: for each of their rows, a set of grid rows and the sum of the lights in those.
struct RightSides {
  const BitMatrix& grid_rows;
  const BitMatrix& lights;
};

/// Chases one tile through one block after another.
class BlockChase {
 public:
  BlockChase(Arms across, const RemainderCells& remainder, const Tile& tile)
      : remainder_(remainder),
        tile_(tile),
        sum_(gf2::row_sum_for(tile.context.isa())),
        lanes_(across, tile.lanes, tile.context.isa()),
        error_(across.length, tile.lanes) {}

  /// Chases from a first row of zeros, and finds what the closing equation is off by. `border` may be null.
  void chase_from_zero(const gf2::Polynomial& order, RightSides sides, std::size_t first_row, BorderSum* border) {
    gf2::clear(lanes_.cells());
    gf2::clear(error_);
    for (std::size_t power = 1; power <= order.degree(); ++power) {
      if (power != 1) lanes_.step();
      add_right_side(sides, first_row + power - 1);
      if (order.coefficient(power)) gf2::add_matrix(error_, lanes_.cells(), sum_);
      if (border != nullptr && power < order.degree()) border->add(first_row + power, lanes_.cells());
      tile_.meter.advance(lanes_.work_per_step(), tile_.worker);
    }
  }

  /// Chases from the first row that makes up for that error, with no right side.
  void close(const BlockClass& kind, std::size_t block, BorderSum& border) {
    gf2::clear(lanes_.cells());
    kind.closing.add_solutions(lanes_.cells(), error_, tile_.context);
    for (std::size_t power = 0; power < kind.degree(); ++power) {
      if (power != 0) lanes_.step();
      border.add(kind.first_row_of(block) + power, lanes_.cells());
      tile_.meter.advance(lanes_.work_per_step(), tile_.worker);
    }
  }

  /// Writes this tile of the conditions for the error to be made up, from row `next_row` on, and moves that past them.
  void write_conditions(const BitMatrix& null_vectors, BitMatrix& equations, std::size_t& next_row) const {
    if (null_vectors.rows() == 0) return;
    gf2::add_block(equations, {next_row, tile_.first_lane}, gf2::multiply(null_vectors, error_, tile_.context));
    next_row += null_vectors.rows();
  }

 private:
  void add_right_side(RightSides sides, std::size_t row) {
    BitMatrix& cells = lanes_.cells();
    remainder_.add_flips_by_lane(sides.grid_rows.row(row), tile_.first_lane, cells);
    if (tile_.first_lane + tile_.lanes <= remainder_.lane_count()) return;
    for_each_bit(sides.lights.row(row), [&](std::size_t column) { cells.flip(column, tile_.lanes - 1); });
  }

  RemainderCells remainder_;
  const Tile& tile_;
  gf2::RowSum sum_;
  Lanes lanes_;
  BitMatrix error_;
};

class EquationBuilder {
 public:
  EquationBuilder(const SylvesterEquation& equation, const RemainderCells& remainder, const BorderChoices& choices,
                  const BitMatrix& lights, const Context& context)
      : equation_(equation),
        remainder_(remainder),
        choices_(choices),
        lanes_(remainder.lane_count() + 1),
        workers_(context, "building the equations", 2 * real(equation.size().area()) * real(words_for(lanes_))),
        context_(workers_.meter().inner_context()),
        lights_in_basis_(gf2::multiply(equation.basis(), lights, context_)),
        border_(border_cells(equation.size()), lanes_) {
    std::size_t count = choices.conditions().rows();
    for (const BlockClass& kind : equation.classes())
      count += is_worth_thinning(kind) ? add_stand_ins(kind, lights) : kind.blocks * kind.null_vectors().rows();
    equations_ = BitMatrix(count, lanes_);
  }

  BitMatrix run() && {
    const double work = real(equation_.size().area()) * real(words_for(lanes_));
    const Context serial = context_.for_one_worker();
    workers_.for_each(ceil_div(lanes_, kTileLanes), work / 4, [&](std::size_t index, unsigned worker) {
      const std::size_t first_lane = index * kTileLanes;
      chase_tile({first_lane, std::min(kTileLanes, lanes_ - first_lane), workers_.meter(), worker, serial});
    });
    gf2::add_matrix_product(equations_, choices_.conditions(), border_, context_);
    return std::move(equations_);
  }

 private:
  /// Blocks whose conditions stand in for those of a large class.
  struct StandIn {
    SpanningBlocks blocks;
    BitMatrix lights;
  };

  /// Returns how many conditions they have.
  std::size_t add_stand_ins(const BlockClass& kind, const BitMatrix& lights) {
    std::size_t count = 0;
    for (SpanningBlocks& blocks : spanning_blocks(equation_, kind, context_)) {
      count += blocks.orbits.rows() / kind.degree() * blocks.null_vectors.rows();
      BitMatrix sums = gf2::multiply(blocks.orbits, blocks.transposed ? lights.transposed() : lights, context_);
      stand_ins_.push_back({std::move(blocks), std::move(sums)});
    }
    return count;
  }

  // The first rows of the equations are kept for the border's conditions.
  void chase_tile(const Tile& tile) {
    std::size_t next_row = choices_.conditions().rows();
    BorderSum border(equation_, tile.lanes, context_.isa());
    BlockChase chase(equation_.across(), remainder_, tile);
    for (const BlockClass& kind : equation_.classes())
      for (std::size_t block = 0; block < kind.blocks; ++block) {
        chase.chase_from_zero(kind.order, {equation_.basis(), lights_in_basis_}, kind.first_row_of(block), &border);
        if (!is_worth_thinning(kind)) chase.write_conditions(kind.null_vectors(), equations_, next_row);
        chase.close(kind, block, border);
      }
    border.add_total_to(border_, tile.first_lane, tile.context);
    for (const StandIn& stand_in : stand_ins_) chase_stand_in(stand_in, tile, next_row);
  }

  void chase_stand_in(const StandIn& stand_in, const Tile& tile, std::size_t& next_row) {
    const SpanningBlocks& blocks = stand_in.blocks;
    BlockChase chase = blocks.transposed ? BlockChase(equation_.down(), remainder_.transposed(), tile)
                                         : BlockChase(equation_.across(), remainder_, tile);
    for (std::size_t row = 0; row < blocks.orbits.rows(); row += blocks.order.degree()) {
      chase.chase_from_zero(blocks.order, {blocks.orbits, stand_in.lights}, row, nullptr);
      chase.write_conditions(blocks.null_vectors, equations_, next_row);
    }
  }

  const SylvesterEquation& equation_;
  const RemainderCells& remainder_;
  const BorderChoices& choices_;
  std::size_t lanes_;
  Workers workers_;
  Context context_;
  BitMatrix lights_in_basis_;
  std::vector<StandIn> stand_ins_;
  /// Each tile writes its own words of these two.
  BitMatrix border_;
  BitMatrix equations_;
};

}  // namespace

BitMatrix remainder_equations(const SylvesterEquation& equation, const RemainderCells& remainder,
                              const BorderChoices& choices, const BitMatrix& lights, const Context& context) {
  return EquationBuilder(equation, remainder, choices, lights, context).run();
}

}  // namespace gridsmith::flip
