#include "io/message.hpp"

namespace gridsmith::io {

std::optional<std::string> as_flag(const OptionUse& option) {
  return "--" + option.name + (option.value.empty() ? "" : " " + option.value);
}

Message::Message(std::string words) {
  if (!words.empty()) clauses_.push_back({{std::move(words)}});
}

std::string Message::text(const Spell& spell) const {
  std::string whole;
  for (const Clause& clause : clauses_) {
    std::string text;
    bool lacks_an_option = false;
    for (const Piece& piece : clause.pieces) {
      const OptionUse* use = std::get_if<OptionUse>(&piece);
      const std::optional<std::string> spelt = use != nullptr ? spell(*use) : std::get<std::string>(piece);
      lacks_an_option |= !spelt;
      text += spelt ? *spelt : use->name;
    }
    if (!clause.is_advice || !lacks_an_option) whole += text;
  }
  return whole;
}

Message operator+(Message first, const Message& second) {
  first.clauses_.insert(first.clauses_.end(), second.clauses_.begin(), second.clauses_.end());
  return first;
}

Message option(std::string_view name, std::string_view value) {
  Message message;
  message.clauses_.push_back({{OptionUse{std::string(name), std::string(value)}}});
  return message;
}

Message at(const Place& place) {
  std::string words = place.file;
  for (const std::uint64_t number : {place.line, place.column})
    if (number != 0) words.append(":").append(std::to_string(number));
  Message message;
  message.clauses_.push_back({.pieces = {words.append(": ")}, .place = place});
  return message;
}

Message advice(const Message& message) {
  Message::Clause joined{.pieces = {}, .is_advice = true};
  for (const Message::Clause& clause : message.clauses_)
    joined.pieces.insert(joined.pieces.end(), clause.pieces.begin(), clause.pieces.end());
  Message advice;
  if (!message.empty()) advice.clauses_.push_back(std::move(joined));
  return advice;
}

}  // namespace gridsmith::io
