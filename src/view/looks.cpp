#include "view/looks.hpp"

namespace gridsmith::view {
namespace {

/// A cell's edge, and a frame just inside it.
struct Rims {
  std::string_view tile;
  std::string_view frame;
};

/// In the order of Outline.
constexpr Rims kRims[] = {
    {path::kTile, path::kFrame},
    {"M2 50a48 48 0 1 0 96 0 48 48 0 1 0-96 0z", "M7 50a43 43 0 1 0 86 0 43 43 0 1 0-86 0z"},
    {"M50-5 98 22V78L50 105 2 78V22z", "M50 1 93 25V75L50 99 7 75V25z"},
};

/// A colour of the palette that a toy may name a state after.
struct ToyColour {
  std::string_view name;
  std::string_view terminal_style;
};
constexpr ToyColour kToyColours[] = {{"red", "38;5;231;48;5;160"}, {"green", "38;5;231;48;5;28"}};

void fit_to_outline(Look& look, const Rims& rims) {
  for (Shape& shape : look.shapes) {
    if (shape.path == path::kWholeCell) shape = {rims.tile, shape.fill, shape.fill, 3};
    if (shape.path == path::kTile) shape.path = rims.tile;
    if (shape.path == path::kFrame) shape.path = rims.frame;
  }
}

void colour_as_toy(Look& look, const Lights& lights) {
  for (std::size_t state = 0; state < lights.state_names.size(); ++state) {
    const ToyColour* colour = std::ranges::find(kToyColours, lights.state_names[state], &ToyColour::name);
    if (colour == std::end(kToyColours) || look.mark != lights.state_marks[state]) continue;
    look.shapes.front() = {look.shapes.front().path, colour->name};
    look.terminal_style = colour->terminal_style;
    look.tint = colour->name;
    look.number_colour = "paper";
  }
}

}  // namespace

Looks::Looks(const Scene& scene) : looks_(std::begin(kLooks), std::end(kLooks)) {
  if (scene.trails) {
    for (const Look& look : kHeatLooks) looks_.erase(std::ranges::find(looks_, look.mark, &Look::mark));
    looks_.insert(looks_.begin() + 1, std::begin(kHeatLooks), std::end(kHeatLooks));
  }
  for (Look& look : looks_) {
    if (scene.chart) fit_to_outline(look, kRims[static_cast<std::size_t>(scene.chart->outline)]);
    if (scene.lights) colour_as_toy(look, *scene.lights);
  }
}

const Look* Looks::in_slot(Slot slot, Marks marks) const {
  return top(marks, [&](const Look& look) { return look.slot == slot; });
}

const Look* Looks::of_number(const Layer& layer, Marks marks) const {
  if (layer.mark != mark::none ? (marks & layer.mark) == 0 : (marks & mark::hole) != 0) return nullptr;
  const Look* look = top(layer.mark != mark::none ? layer.mark : marks & ~kBadgeMarks,
                         [](const Look& other) { return !other.number_colour.empty(); });
  return look->number_box.width == 0 ? nullptr : look;
}

const Look& Looks::in_key(Marks marks) const {
  const Marks lowest = marks & (~marks + 1);
  return *std::ranges::find(looks_, lowest, &Look::mark);
}

}  // namespace gridsmith::view
