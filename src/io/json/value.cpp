#include "io/json/value.hpp"

#include <fmt/format.h>

#include <cmath>

#include "io/json/rapidjson.hpp"

namespace gridsmith::io {
namespace {

using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

void write_string(const std::string& text, Writer& writer) {
  writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void write_value(const Value& value, Writer& writer) {
  constexpr std::uint64_t kMostExact = std::uint64_t{1} << 53;
  if (const std::optional<std::uint64_t> whole = value.whole()) {
    if (*whole > kMostExact) return write_string(std::to_string(*whole), writer);
    writer.Uint64(*whole);
  } else if (const std::optional<double> real = value.real()) {
    const std::string digits = fmt::to_string(*real);
    writer.RawValue(digits.data(), digits.size(), rapidjson::kNumberType);
  } else if (value.flag() != nullptr) {
    writer.Bool(*value.flag());
  } else if (value.string() != nullptr) {
    write_string(*value.string(), writer);
  } else if (value.is_list()) {
    writer.StartArray();
    for (std::size_t index = 0; index < value.size(); ++index) write_value(value[index], writer);
    writer.EndArray();
  } else if (value.members() != nullptr) {
    writer.StartObject();
    for (const auto& [name, member] : *value.members()) {
      write_value(name, writer);
      write_value(member, writer);
    }
    writer.EndObject();
  } else {
    writer.Null();
  }
}

}  // namespace

std::optional<double> Value::real() const {
  if (const auto* whole = std::get_if<std::uint64_t>(&data_)) return static_cast<double>(*whole);
  if (const auto* negative = std::get_if<std::int64_t>(&data_)) return static_cast<double>(*negative);
  const double* real = std::get_if<double>(&data_);
  return real != nullptr ? std::optional(*real) : std::nullopt;
}

std::optional<std::uint64_t> Value::whole() const {
  constexpr double kLeastRounded = 1e11;
  if (const auto* whole = std::get_if<std::uint64_t>(&data_)) return *whole;
  const double* real = std::get_if<double>(&data_);
  const bool is_whole = real != nullptr && *real >= 0 && *real < kLeastRounded && *real == std::floor(*real);
  return is_whole ? std::optional(static_cast<std::uint64_t>(*real)) : std::nullopt;
}

std::size_t Value::size() const {
  if (wholes() != nullptr) return wholes()->numbers.size();
  return is_list() ? shared<List>()->size() : 0;
}

Value Value::operator[](std::size_t index) const {
  const Wholes* list = wholes();
  if (list == nullptr) return (*shared<List>())[index];
  Value item = list->numbers[index] == Wholes::kNull ? Value() : Value(list->numbers[index]);
  item.offset = list->offsets.empty() ? offset : list->offsets[index];
  return item;
}

Value Value::member(std::string_view name) const {
  if (members() == nullptr) return {};
  for (const auto& [key, value] : *members())
    if (*key.string() == name) return value;
  return {};
}

std::string Value::json() const {
  rapidjson::StringBuffer text;
  Writer writer(text);
  write_value(*this, writer);
  return {text.GetString(), text.GetSize()};
}

}  // namespace gridsmith::io
