#include "even/answer.hpp"

#include <optional>

#include "even/format.hpp"
#include "even/move_writer.hpp"
#include "even/solver/pusher.hpp"
#include "io/json_object.hpp"
#include "io/word_spool.hpp"
#include "puzzle/fewest_report.hpp"

namespace gridsmith::even {
namespace {

/// Writes an answer a move at a time, as text or as JSON.
class MoveList {
 public:
  MoveList(const Request& request, io::Output& output, std::size_t count, std::optional<FewestReport> fewest)
      : output_(output) {
    if (!request.settings.has("--json")) {
      output.write_line({count});
      return;
    }
    json_.emplace(output, "even");
    if (fewest) fewest->add_to(*json_);
    json_->add_number("count", count);
    json_->add_list("moves");
  }

  void add(Cell from, Cell to) {
    const std::initializer_list<std::uint64_t> numbers = {from.row + 1, from.column + 1, to.row + 1, to.column + 1};
    json_ ? json_->add_tuple(numbers) : output_.write_line(numbers);
  }

  void finish() {
    if (json_) json_->finish();
  }

 private:
  io::Output& output_;
  std::optional<io::JsonObject> json_;
};

template <typename Sink>
Sink push_all(const io::WordSpool& parities, Size size, Sink sink) {
  Pusher pusher(size);
  parities.replay([&](std::span<const Word> words) {
    for (const Word word : words) pusher.feed(word, kWordBits, sink);
  });
  return sink;
}

// Nothing may be written before the last cell is known to be good, so a bit for each cell waits in a spool.
void write_streamed(io::BoardReader& reader, const Request& request, io::Output& output) {
  io::WordSpool parities;
  const Size size = reader.read_parities(kCoinCount, [&](std::span<const Word> words) { parities.append(words); });
  MoveList list(request, output, push_all(parities, size, MoveCounter{}).moves, std::nullopt);
  if (request.settings.has("--json")) {
    push_all(parities, size, EachMove{size.columns, [&](Cell from, Cell to) { list.add(from, to); }});
  } else {
    push_all(parities, size, MoveWriter(output, size.columns));
  }
  list.finish();
}

Proof write_fewest(io::BoardReader& reader, const Request& request, io::Output& output) {
  const Fewest fewest = solve_fewest({reader.read_parity_grid(kCoinCount)}, request.options);
  const FewestReport report{fewest.moves.size(), fewest.lower_bound};
  MoveList list(request, output, report.found, report);
  for (const Move& move : fewest.moves) list.add(move.from, move.to);
  list.finish();
  return report.announce(request, "move");
}

}  // namespace

Proof write_answer(const Request& request, io::Output& output) {
  io::Source source(request.input);
  io::BoardReader reader = start_reading(source, request);
  if (request.settings.has("--fewest")) return write_fewest(reader, request, output);
  write_streamed(reader, request, output);
  return Proof::complete;
}

}  // namespace gridsmith::even
