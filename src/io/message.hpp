#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// Every front end gives an option the same name, such as "max-period", but each spells it in its own way, and some
/// lack it. So a message keeps the options that it mentions apart from its words, until a front end asks for the text.
namespace gridsmith::io {

struct OptionUse {
  std::string name;
  /// As on a command line: a value such as "grid", a placeholder in capitals such as "R,C", or nothing.
  std::string value = {};
};

/// How a front end writes an option, or nothing if it has no such option.
using Spell = std::function<std::optional<std::string>(const OptionUse&)>;

/// As the command takes it: two dashes and the name, and then any value.
[[nodiscard]] std::optional<std::string> as_flag(const OptionUse& option);

struct Place {
  /// Safe to print.
  std::string file;
  /// From 1, or 0 for the whole file or line.
  std::uint64_t line = 0;
  std::uint64_t column = 0;
};

class Message {
 public:
  using Piece = std::variant<std::string, OptionUse>;
  struct Clause {
    std::vector<Piece> pieces;
    bool is_advice = false;
    /// If so, its words only name this place.
    std::optional<Place> place = {};
  };

  Message() = default;
  Message(std::string words);
  Message(std::string_view words) : Message(std::string(words)) {}
  Message(const char* words) : Message(std::string(words)) {}

  [[nodiscard]] bool empty() const { return clauses_.empty(); }
  [[nodiscard]] const std::vector<Clause>& clauses() const { return clauses_; }
  /// Advice that mentions an option which `spell` lacks is left out.
  [[nodiscard]] std::string text(const Spell& spell = as_flag) const;

  friend Message operator+(Message first, const Message& second);
  friend Message option(std::string_view name, std::string_view value);
  friend Message at(const Place& place);
  friend Message advice(const Message& message);

 private:
  std::vector<Clause> clauses_;
};

[[nodiscard]] Message operator+(Message first, const Message& second);

/// A mention of an option, as in `"give " + option("format", "grid")`.
[[nodiscard]] Message option(std::string_view name, std::string_view value = {});

/// A part that makes sense only where its options exist. It brings its own punctuation, as in `"; use " + option(...)`.
[[nodiscard]] Message advice(const Message& message);

/// What starts a remark on a file, as in "board.txt:4:7: ".
[[nodiscard]] Message at(const Place& place);

/// Takes a remark for the user that is not an error.
using NoteSink = std::function<void(const Message&)>;

inline void drop_note(const Message& /*note*/) {}

}  // namespace gridsmith::io
