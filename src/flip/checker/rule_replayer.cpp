// Any rule, a byte for each light.
#include <algorithm>
#include <string>

#include "flip/checker/replayer.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

[[noreturn]] void reject_as_wrong(const std::string& reason, contest::Place place = {}) {
  contest::reject(contest::Status::wrong, reason, place);
}

class RuleReplayer final : public Replayer {
 public:
  RuleReplayer(const JudgedBoard& board, const RuleReplay& replay)
      : Replayer(board), setup_(board.setup), replay_(replay), lights_(board.lights.values()) {}

  long long read_presses(contest::TokenReader& tokens, const contest::flip::CellObserver& observer) override {
    const Size layout = setup_.button_layout();
    presses_.assign(layout.area(), 0);
    const long long most = static_cast<long long>(layout.area()) * (states() - 1);
    const long long count = tokens.read_number("the press count", {0, most});
    for (long long index = 1; index <= count; ++index) {
      const Cell cell = read_place(tokens, "press", index, layout);
      std::uint8_t& presses = presses_[index_of(cell, layout)];
      presses = static_cast<std::uint8_t>((presses + 1U) % states());
      if (observer) observer(static_cast<long long>(cell.row), static_cast<long long>(cell.column));
    }
    return count;
  }

  void take_presses(const ValueGrid& presses) override { presses_ = values_of(presses, "a press"); }

  void expect_solved() const override {
    Values ends = replay_.steps_added(presses_);
    for (std::size_t light = 0; light < ends.size(); ++light)
      ends[light] = static_cast<std::uint8_t>((ends[light] + lights_[light]) % states());
    const unsigned common = std::holds_alternative<Same>(setup_.target) ? commonest(ends) : 0;
    std::size_t wrong = 0;
    std::size_t first = 0;
    for (std::size_t light = 0; light < ends.size(); ++light) {
      if (ends[light] == goal_of(light, common) || setup_.is_hole(light)) continue;
      if (wrong == 0) first = light;
      ++wrong;
    }
    if (wrong == 0) return;
    const contest::Place place = place_of(first, setup_.light_layout(), contest::Place::light);
    reject_as_wrong("the presses leave " + io::count_of(wrong, setup_.grid ? "cell" : "light") + " wrong, first " +
                        name_of(place) + ", which ends at " + std::to_string(ends[first]) + " instead of " +
                        std::to_string(goal_of(first, common)),
                    place);
  }

  void read_proof(contest::TokenReader& tokens) const override {
    const Size layout = setup_.light_layout();
    const std::string noun = setup_.grid ? "proof cell" : "proof light";
    Values weights(layout.area());
    const long long count =
        tokens.read_number(("the " + noun + " count").c_str(), {0, static_cast<long long>(layout.area())});
    for (long long index = 1; index <= count; ++index) {
      std::uint8_t& weight = weights[index_of(read_place(tokens, noun, index, layout), layout)];
      if (weight != 0) reject_as_wrong("the proof lists a " + std::string(setup_.grid ? "cell" : "light") + " twice");
      weight = states() == 2 ? 1 : static_cast<std::uint8_t>(tokens.read_number("a weight", {1, states() - 1}));
    }
    expect_invariant(weights);
  }

  void expect_proof(const ValueGrid& weights) const override { expect_invariant(values_of(weights, "a weight")); }

 private:
  [[nodiscard]] unsigned states() const { return setup_.system.states(); }
  static std::size_t index_of(Cell cell, Size layout) { return cell.row * layout.columns + cell.column; }

  [[nodiscard]] std::size_t first_number() const { return setup_.first_node.value_or(0); }

  [[nodiscard]] contest::Place place_of(std::size_t index, Size layout, contest::Place::Kind off_grid) const {
    if (!setup_.grid) return {off_grid, 0, static_cast<long long>(first_number() + index)};
    return {contest::Place::cell, static_cast<long long>(index / layout.columns),
            static_cast<long long>(index % layout.columns)};
  }

  static std::string name_of(contest::Place place) {
    if (place.kind == contest::Place::cell) return contest::place(place.row, place.column);
    return (place.kind == contest::Place::light ? "light " : "button ") + std::to_string(place.column);
  }

  /// `common` stands for the one value that the lights must share.
  [[nodiscard]] unsigned goal_of(std::size_t light, unsigned common) const {
    if (const All* all = std::get_if<All>(&setup_.target)) return all->value;
    const Values* listed = std::get_if<Values>(&setup_.target);
    return listed != nullptr ? (*listed)[light] : common;
  }

  [[nodiscard]] unsigned commonest(const Values& ends) const {
    std::vector<std::size_t> tally(states());
    for (std::size_t light = 0; light < ends.size(); ++light)
      if (!setup_.is_hole(light)) ++tally[ends[light]];
    return static_cast<unsigned>(std::ranges::max_element(tally) - tally.begin());
  }

  Cell read_place(contest::TokenReader& tokens, const std::string& noun, long long index, Size layout) const {
    const long long row = setup_.grid ? tokens.read_integer(("the row of " + noun).c_str(), index) : 0;
    const long long column = tokens.read_integer((setup_.grid ? "the column of " + noun : noun).c_str(), index);
    const auto refuse = [&](const std::string& why) {
      const std::string place = setup_.grid ? contest::place(row, column) : std::to_string(column);
      reject_as_wrong(noun + " " + std::to_string(index) + " is " + place + ", " + why,
                      {setup_.grid ? contest::Place::cell : contest::Place::nowhere, row, column});
    };
    const Cell cell{saturated_size(static_cast<std::uint64_t>(row)),
                    saturated_size(static_cast<std::uint64_t>(column) - first_number())};
    if (!layout.contains(cell))
      refuse(setup_.grid ? "off the board; rows and columns count from 0"
                         : "but there are " + std::to_string(layout.columns) + ", counted from " +
                               std::to_string(first_number()));
    if (setup_.is_hole(cell)) refuse("a hole");
    return cell;
  }

  [[nodiscard]] Values values_of(const ValueGrid& counts, const std::string& noun) const {
    const Size layout = counts.size();
    Values values(layout.area());
    counts.for_each_nonzero([&](Cell cell, unsigned count) {
      const std::size_t index = index_of(cell, layout);
      if (setup_.is_hole(cell)) {
        const contest::Place place = place_of(index, layout, contest::Place::light);
        reject_as_wrong(noun + " is on " + name_of(place) + ", a hole", place);
      }
      values[index] = static_cast<std::uint8_t>(count);
    });
    return values;
  }

  /// No press changes the weighted sum of the lights, and that sum must change.
  void expect_invariant(const Values& weights) const {
    const Values changes = replay_.sums_changed(weights);
    for (std::size_t button = 0; button < changes.size(); ++button) {
      if (changes[button] == 0) continue;
      const contest::Place place = place_of(button, setup_.button_layout(), contest::Place::button);
      reject_as_wrong(
          "the proof fails: " + std::string(setup_.grid ? "press " : "") + name_of(place) + " changes its weighted sum",
          place);
    }
    std::uint64_t all_weights = 0;
    std::uint64_t surplus = 0;
    for (std::size_t light = 0; light < weights.size(); ++light) {
      if (weights[light] == 0) continue;
      all_weights += weights[light];
      surplus += std::uint64_t{weights[light]} * (lights_[light] + states() - goal_of(light, 0));
    }
    // Any common value will do, so the sum must differ from that of each.
    const unsigned commons = std::holds_alternative<Same>(setup_.target) ? states() : 1;
    for (unsigned common = 0; common < commons; ++common)
      if (surplus % states() == common * all_weights % states())
        reject_as_wrong("the proof fails: its weighted sum is already that of the target");
  }

  const Setup& setup_;
  const RuleReplay& replay_;
  Values lights_;
  Values presses_;
};

}  // namespace

std::unique_ptr<Replayer> make_rule_replayer(const JudgedBoard& board, const RuleReplay& replay) {
  return std::make_unique<RuleReplayer>(board, replay);
}

}  // namespace gridsmith::flip
