#include "even/answer.hpp"

#include <optional>

#include "core/meter.hpp"
#include "even/move_writer.hpp"
#include "even/read.hpp"
#include "even/solver/pusher.hpp"
#include "io/json_object.hpp"
#include "io/word_spool.hpp"

namespace gridsmith::even {
namespace {

/// `list_moves` takes a function, and calls it with the two cells of each move.
template <typename ListMoves>
void write_json(std::size_t count, std::optional<FewestReport> fewest, ListMoves list_moves, io::Output& output) {
  io::JsonObject json(output, "even");
  if (fewest) fewest->add_to(json);
  json.add_number("count", count);
  json.add_list("moves");
  list_moves([&](Cell from, Cell to) { json.add_tuple({from.row + 1, from.column + 1, to.row + 1, to.column + 1}); });
  json.finish();
}

template <typename Sink>
Sink push_all(const io::WordSpool& parities, Size size, Sink sink, Meter& meter) {
  Pusher pusher(size);
  parities.replay([&](std::span<const Word> words) {
    for (const Word word : words) pusher.feed(word, kWordBits, sink);
    meter.advance(words.size() * kWordBits);
  });
  return sink;
}

void write_moves(io::WordSpool& parities, Size size, const Options& options, Notation notation, io::Output& output) {
  // A budget bounds the search for a proof, and there is no search here.
  const Context context = Context(options).without_budget();
  constexpr double kPasses = 2;
  Meter meter(context, "moving coins", kPasses * static_cast<double>(size.area()));
  const std::size_t count = push_all(parities, size, MoveCounter{}, meter).moves;
  const auto list_moves = [&](auto add) { push_all(parities, size, EachMove{size.columns, add}, meter); };
  if (notation == Notation::json) return write_json(count, std::nullopt, list_moves, output);
  output.write_line({count});
  push_all(parities, size, MoveWriter(output, size.columns), meter);
}

}  // namespace

// Nothing may be written before the last cell is known to be good, so a bit for each cell waits in a spool.
void stream_moves(const Input& input, const Options& options, Notation notation, io::Output& output) {
  io::Source source(input.file);
  io::WordSpool parities;
  const auto keep = [&](std::span<const Word> words) { parities.append(words); };
  const Size size = start_reading(source, input, Goal::any).read_parities(kCoinCount, keep);
  write_moves(parities, size, options, notation, output);
}

void stream_moves(const Grid<std::uint64_t>& coins, const Options& options, Notation notation, io::Output& output) {
  const std::span<const std::uint64_t> counts = coins.values();
  BitGrid odd({1, counts.size()});
  for (std::size_t cell = 0; cell < counts.size(); ++cell) odd.set({0, cell}, counts[cell] % 2 != 0);
  io::WordSpool parities;
  parities.append(odd.row(0));
  write_moves(parities, coins.size(), options, notation, output);
}

void write_fewest(const Fewest& fewest, Notation notation, io::Output& output) {
  const auto list_moves = [&](auto add) {
    for (const Move& move : fewest.moves) add(move.from, move.to);
  };
  if (notation == Notation::json) return write_json(fewest.moves.size(), report_of(fewest), list_moves, output);
  output.write_line({fewest.moves.size()});
  for (const auto& [from, to] : fewest.moves)
    output.write_line({from.row + 1, from.column + 1, to.row + 1, to.column + 1});
}

}  // namespace gridsmith::even
