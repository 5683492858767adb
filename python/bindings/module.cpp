#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "arrays.hpp"
#include "call.hpp"
#include "jobs/puzzles.hpp"
#include "values.hpp"

namespace gridsmith::python {
namespace {

nb::object exception_for(io::Fault::Kind kind) {
  const nb::module_ results = nb::module_::import_("gridsmith._results");
  if (kind == io::Fault::Kind::limit) return results.attr("LimitError");
  if (kind == io::Fault::Kind::budget) return results.attr("BudgetError");
  return nb::borrow(kind == io::Fault::Kind::type ? PyExc_TypeError : PyExc_ValueError);
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error&) {
    const io::Fault fault = io::current_fault();
    PyErr_SetString(exception_for(fault.kind).ptr(), fault.text(as_keyword).c_str());
  }
}

/// For each option, its scopes and whether it is a flag.
nb::list declared_options(std::string_view puzzle) {
  nb::list options;
  for (const OptionSpec& spec : find_puzzle(puzzle).all_options())
    options.append(nb::make_tuple(spec.name, spec.scope, spec.value.empty()));
  return options;
}

void make_file(io::InputFile* self, const nb::bytes& path, const std::optional<nb::bytes>& text) {
  const auto string_of = [](const nb::bytes& bytes) { return std::string(bytes.c_str(), bytes.size()); };
  new (self) io::InputFile{string_of(path), text ? std::optional(string_of(*text)) : std::nullopt};
}

}  // namespace
}  // namespace gridsmith::python

NB_MODULE(_core, module) {
  using namespace gridsmith;
  using namespace gridsmith::python;
  nb::register_exception_translator(translate);
  module.attr("version") = GRIDSMITH_VERSION;
  module.def("declared_options", declared_options);
  nb::class_<io::InputFile>(module, "File").def("__init__", make_file, nb::arg(), nb::arg().none());
  nb::class_<Call>(module, "Call")
      .def("__init__", [](Call* self, std::string_view puzzle, const nb::dict& keywords, const nb::dict& stated) {
        new (self) Call(find_puzzle(puzzle), keywords, stated);
      });
  bind_knight(module);
  bind_flip(module);
  bind_even(module);
}
