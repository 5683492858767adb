#pragma once

#include <nanobind/nanobind.h>

#include <functional>
#include <utility>

#include "contest/verdict.hpp"
#include "puzzle/scene.hpp"
#include "request/puzzle_calls.hpp"

/// What the puzzles' calls share.
namespace gridsmith::python {

namespace nb = nanobind;

/// The keywords of one call, as a request. Its options let Ctrl-C cancel the call.
struct Call : Request {
  /// `stated` holds the members of a Problem, over which the keywords win.
  Call(const PuzzleCalls& puzzle, const nb::dict& keywords, const nb::dict& stated);

  /// The request to read a file, whose notes become warnings.
  [[nodiscard]] Request reading(io::InputFile input) const;

  /// Keeps the function alive, since the options are copied where no reference may be counted.
  nb::object progress;
};

/// Calls `work`, which must touch no Python object, while other Python threads run.
template <typename Work>
auto without_gil(Work work) {
  const nb::gil_scoped_release released;
  return work();
}

/// From an InputFile, or from an array or lists of numbers.
[[nodiscard]] Submission to_submission(nb::handle output);
[[nodiscard]] nb::object from_verdict(const contest::Verdict& verdict);

/// A picture of the scene that `make` returns, or None if a second does not prove it.
[[nodiscard]] nb::object draw(const std::function<Scene(const SceneRequest&, const Options&)>& make);

/// The text of a problem file.
[[nodiscard]] nb::str problem_file(const Puzzle& puzzle, const Settings& members);

/// Pickles a class through the functions `_state_of` and `_from_state` of this Python module.
template <typename Board>
nb::class_<Board> pickled_by(const char* module, nb::class_<Board> type) {
  type.def("__getstate__",
           [module](nb::handle board) { return nb::module_::import_(module).attr("_state_of")(board); });
  return type.def("__setstate__", [module](Board* self, const nb::tuple& state) {
    const nb::object made = nb::module_::import_(module).attr("_from_state")(state);
    new (self) Board(nb::cast<const Board&>(made));
  });
}

void bind_knight(nb::module_& module);
void bind_flip(nb::module_& module);
void bind_even(nb::module_& module);

}  // namespace gridsmith::python
