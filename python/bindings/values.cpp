#include "values.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridsmith::python {
namespace {

/// More than any option needs. A list may hold itself.
constexpr int kMostDepth = 8;

io::Value to_value(nb::handle object, const std::string& name, int depth);

io::Value integer_value(nb::handle integer) {
  if (std::int64_t number = 0; nb::try_cast(integer, number)) return number;
  if (std::uint64_t number = 0; nb::try_cast(integer, number)) return number;
  return "a huge number";
}

/// A Python float is exact, so one that is whole counts as that number at any size. JSON has no infinity.
io::Value real_value(double number) {
  if (std::abs(number) < 0x1p63 && std::floor(number) == number) return static_cast<std::int64_t>(number);
  if (std::isnan(number)) return "nan";
  return std::clamp(number, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
}

io::Value list_value(const nb::list& items, const std::string& name, int depth) {
  io::Value::Wholes wholes;
  wholes.numbers.reserve(items.size());
  for (const nb::handle item : items) {
    std::int64_t number = 0;
    if (!PyLong_CheckExact(item.ptr()) || !nb::try_cast(item, number) || number == io::Value::Wholes::kNull) break;
    wholes.numbers.push_back(number);
  }
  if (wholes.numbers.size() == items.size()) return wholes;
  io::Value::List values;
  for (const nb::handle item : items) values.push_back(to_value(item, name, depth + 1));
  return values;
}

io::Value to_value(nb::handle object, const std::string& name, int depth) {
  PyObject* const raw = object.ptr();
  if (object.is_none()) return {};
  if (PyBool_Check(raw)) return raw == Py_True;
  if (PyLong_Check(raw)) return integer_value(object);
  if (PyFloat_Check(raw)) return real_value(PyFloat_AsDouble(raw));
  if (PyUnicode_Check(raw)) return std::string(nb::borrow<nb::str>(object).c_str());
  if (depth == kMostDepth) throw ArgumentError(name + ": lists are nested too deeply");
  if (PyList_Check(raw) || PyTuple_Check(raw)) return list_value(nb::list(object), name, depth);
  const nb::object plain = nb::module_::import_("gridsmith._arrays").attr("as_builtin")(object, name);
  return to_value(plain, name, depth + 1);
}

nb::object to_object(const io::Value& value) {
  if (value.is_null()) return nb::none();
  if (value.flag() != nullptr) return nb::bool_(*value.flag());
  if (value.string() != nullptr) return nb::cast(*value.string());
  if (!value.is_list()) return value.whole() ? nb::cast(*value.whole()) : nb::cast(value.real());
  nb::list items;
  for (std::size_t index = 0; index < value.size(); ++index) items.append(to_object(value[index]));
  return nb::tuple(items);
}

std::string replaced(std::string text, char old_mark, char new_mark) {
  std::ranges::replace(text, old_mark, new_mark);
  return text;
}

}  // namespace

Given to_given(nb::handle object, const std::string& name) {
  return {.label = name, .value = to_value(object, name, 0), .origin = 0};
}

Settings to_settings(const nb::dict& keywords) {
  Settings settings;
  for (const auto [key, value] : keywords) {
    const auto name = nb::cast<std::string>(key);
    if (name != "progress") settings.set(replaced(name, '_', '-'), to_given(value, name));
  }
  return settings;
}

nb::dict to_keywords(const Settings& settings) {
  nb::dict keywords;
  for (const auto& [name, given] : settings.entries())
    keywords[replaced(name, '-', '_').c_str()] = to_object(given.value);
  return keywords;
}

std::optional<std::string> as_keyword(const io::OptionUse& option) {
  const nb::object spell = nb::module_::import_("gridsmith._keywords").attr("spell");
  return nb::cast<std::optional<std::string>>(spell(replaced(option.name, '-', '_'), option.value));
}

}  // namespace gridsmith::python
