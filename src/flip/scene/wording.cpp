#include "flip/scene/wording.hpp"

#include <fmt/format.h>

#include "flip/formats/rule_values.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

std::string describe_shape(const Shape& shape) {
  if (const auto* diamond = std::get_if<Diamond>(&shape))
    return diamond->distance == 1 ? "pattern plus" : fmt::format("distance {}", diamond->distance);
  if (const auto* pattern = std::get_if<Pattern>(&shape)) return fmt::format("pattern {}", name_of(*pattern));
  return "a pattern of its own";
}

}  // namespace

std::string Wording::facts() const {
  const System& system = setup_.system;
  const GridRule* rule = system.grid_rule();
  std::string size = io::count_of(system.lights(), "light");
  if (setup_.grid) size = fmt::format("{} × {} board", setup_.grid->rows, setup_.grid->columns);
  if (setup_.hexagons() != nullptr) size = io::count_of(system.lights() - setup_.holes().count(), "hexagon");
  const std::string states = system.states() == 2 ? "" : fmt::format(", {} states", system.states());
  if (game_ != nullptr) return fmt::format("{}{}. {}", size, states, game_->about.substr(0, game_->about.size() - 1));
  if (setup_.first_node) return "A graph of " + io::count_of(system.lights(), "node") + states;
  if (setup_.hexagons() != nullptr) return size + states;
  if (!setup_.grid) return size + ", " + io::count_of(system.buttons(), "button") + states;
  if (rule == nullptr) return size + ", a pattern for each cell" + states;
  return size + ", " + describe_shape(rule->shape) + states + (rule->torus ? ", on a torus" : "");
}

std::string Wording::goal() const {
  if (game_ != nullptr && !game_->goal.empty() && setup_.target == game_->target) return std::string(game_->goal);
  const bool has_two_states = setup_.system.states() == 2;
  if (std::holds_alternative<Same>(setup_.target)) return "Make all the lights the same.";
  if (const auto* all = std::get_if<All>(&setup_.target))
    return has_two_states || names_states() ? "Turn every light " + end_state() + "."
                                            : "Bring every light to " + symbol_of(all->value) + ".";
  if (has_two_states)
    return std::string(lit_state() == 1 ? "Light" : "Darken") +
           " the cells that have a dot in their corner, and no others.";
  return fmt::format("Bring each light to the {} in its top right corner, or to {} if it has none.",
                     setup_.symbols.empty() ? "number" : "symbol", symbol_of(0));
}

std::string Wording::success(std::uint64_t presses) const {
  return "Every light is " + end_state() + " after " + io::count_of(presses, "press");
}

ProofText Wording::proof(std::size_t cells, std::string_view when) const {
  const unsigned states = setup_.system.states();
  const bool same = std::holds_alternative<Same>(setup_.target);
  const auto* all = std::get_if<All>(&setup_.target);
  const std::string proof_cells = io::count_of(cells, "proof cell");
  if (states == 2) {
    const unsigned wanted = all != nullptr ? all->value : 0;
    std::string_view counted = wanted == lit_state() ? "off" : "lit";
    if (all == nullptr && !same) counted = "not at their target";
    return {
        {},
        fmt::format("Impossible: every press flips an even number of the {}, so the count of those that are {}, {} ",
                    proof_cells, counted, when),
        same ? ", stays odd, and they are never all the same." : ", stays odd and never reaches 0."};
  }
  std::string counted = "steps past the target";
  if (same || (all != nullptr && all->value == 0))
    counted = setup_.symbols.empty() ? "state" : "steps past " + symbol_of(0);
  return {{},
          fmt::format("Impossible: over the {}, add up weight times {}. Every press changes that total by a multiple "
                      "of {}, so the total, {} ",
                      proof_cells, counted, states, when),
          same ? fmt::format(", never becomes a multiple of {}, as it is when all are the same.", states)
               : ", never reaches 0."};
}

std::string Wording::name_of(unsigned state) const {
  return names_states() ? game_->state_names[state] : "state " + symbol_of(state);
}

std::string Wording::symbol_of(unsigned state) const {
  return setup_.symbols.empty() ? std::to_string(state) : setup_.symbols[state];
}

std::string Wording::end_state() const {
  if (std::holds_alternative<Same>(setup_.target)) return "the same";
  const auto* all = std::get_if<All>(&setup_.target);
  if (all == nullptr) return "at its target";
  if (names_states()) return name_of(all->value);
  if (setup_.system.states() > 2) return "at " + symbol_of(all->value);
  return all->value == lit_state() ? "on" : "off";
}

}  // namespace gridsmith::flip
