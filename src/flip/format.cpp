#include "flip/format.hpp"

#include "core/memory.hpp"
#include "io/pbm.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

constexpr io::NumberRule kDistance{"the distance D"};

/// The rules of a board that has no header.
Rules rules_from_options(const Settings& settings) {
  const std::optional<std::uint64_t> distance = settings.number("--distance", kDistance);
  if (!distance)
    throw ArgumentError("only the contest format states D, so give --distance D; Lights Out is --distance 1");
  return {*distance, settings.has("--torus")};
}

std::optional<Size> size_from_options(const Settings& settings) {
  settings.forbid_together("--size", "FILE");
  if (settings.has("--all-on") && !settings.has("--size")) throw ArgumentError("--all-on needs --size");
  return settings.size("--size", kMaxSide);
}

Problem read_file(const Request& request) {
  const Settings& settings = request.settings;
  io::Source source(request.input);
  Problem problem;
  if (request.format() != io::Format::contest || settings.has("--distance"))
    problem.rules = rules_from_options(settings);
  if (request.format() == io::Format::pbm) {
    problem.lights = io::read_pbm(source, kMaxSide);
    return problem;
  }
  io::BoardReader reader(source, request.format(), {kMaxSide, kMaxSide * kMaxSide}, request.note);
  if (reader.has_header()) {
    const std::uint64_t side = reader.read_header({"the side N", 1, kMaxSide});
    reader.expect({side, side});
    const std::uint64_t distance = reader.read_header(kDistance);
    if (!settings.has("--distance")) problem.rules = {distance, settings.has("--torus")};
  }
  problem.lights = reader.read_parity_grid({"a light", 0, 1});
  return problem;
}

Problem fully_lit(Size size, const Settings& settings) {
  if (!settings.has("--all-on")) throw ArgumentError("--size needs --all-on or --nullity");
  const Rules rules = rules_from_options(settings);
  require_memory(static_cast<double>(size.area()) / 8, "this board");
  return {BitGrid(size, true), rules};
}

}  // namespace

Problem read_problem(const Request& request) {
  const std::optional<Size> size = size_from_options(request.settings);
  Problem problem = size ? fully_lit(*size, request.settings) : read_file(request);
  if (request.settings.text("--target") == "on") problem.lights.invert();
  return problem;
}

std::size_t find_nullity(const Request& request) {
  const Settings& settings = request.settings;
  for (const std::string_view other : {"--fewest", "--explain", "--output-format"})
    settings.forbid_together("--nullity", other);
  if (const std::optional<Size> size = size_from_options(settings))
    return nullity(*size, rules_from_options(settings), request.options);
  const Problem problem = read_file(request);
  return nullity(problem.lights.size(), problem.rules, request.options);
}

bool presses_are_bitmap(const Settings& settings, std::string_view path) {
  const std::optional<std::string> format = settings.text("--output-format");
  return format ? *format == "pbm" : io::has_extension(path, ".pbm");
}

}  // namespace gridsmith::flip
