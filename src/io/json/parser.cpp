#include "io/json/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/json/rapidjson.hpp"

namespace gridsmith::io {
namespace {

/// RapidJSON's input. Between tokens it lowers capitals, so that True and NULL pass, and remembers where each token
/// starts, which the parser does not tell.
class TokenStream {
 public:
  using Ch = char;

  TokenStream(const std::string& text, std::size_t offset) : text_(text), offset_(offset) {}

  [[nodiscard]] char Peek() const {
    const char byte = text_[offset_];
    const bool is_capital = byte >= 'A' && byte <= 'Z';
    return is_capital && !in_string() ? static_cast<char>(byte - 'A' + 'a') : byte;
  }
  char Take() {
    const char byte = Peek();
    offset_ += offset_ < text_.size() ? 1 : 0;
    return byte;
  }
  [[nodiscard]] std::size_t Tell() const { return offset_; }
  // These three are for parsing in place, which is not asked for.
  char* PutBegin() { return nullptr; }
  void Put(char /*byte*/) {}
  std::size_t PutEnd(char* /*start*/) { return 0; }

  /// The offset of the token that the parser has just read. Call it once for each token.
  std::uint32_t finish_token() {
    const std::size_t start = token_start();
    previous_end_ = offset_;
    start_.reset();
    return static_cast<std::uint32_t>(start);
  }

  /// Takes the plain numbers at the start of a list, several times as fast as the parser would. Each must have a comma
  /// and another number after it, so that the parser still finds a list that starts with a number.
  void take_plain_numbers(Value::Wholes& wholes) {
    constexpr std::size_t kMostDigits = 18;
    for (;; previous_end_ = offset_) {
      std::size_t end = offset_;
      std::int64_t number = 0;
      for (; is_digit_at(end) && end - offset_ < kMostDigits; ++end) number = 10 * number + (text_[end] - '0');
      const bool has_leading_zero = text_[offset_] == '0' && end > offset_ + 1;
      if (end == offset_ || has_leading_zero || text_[end] != ',') return;
      const std::size_t next = end + (text_[end + 1] == ' ' ? 2 : 1);
      if (!is_digit_at(next)) return;
      wholes.numbers.push_back(number);
      wholes.offsets.push_back(static_cast<std::uint32_t>(std::exchange(offset_, next)));
    }
  }

 private:
  [[nodiscard]] bool is_digit_at(std::size_t offset) const { return text_[offset] >= '0' && text_[offset] <= '9'; }
  [[nodiscard]] std::size_t token_start() const {
    if (start_) return *start_;
    std::size_t start = previous_end_ + (text_[previous_end_] == ',' ? 1 : 0);
    start += text_[start] == ' ' ? 1 : 0;
    if (is_digit_at(start)) return start;
    start = skip_comments(text_, previous_end_);
    if (text_[start] == ',' || text_[start] == ':') start = skip_comments(text_, start + 1);
    return start_.emplace(start);
  }
  [[nodiscard]] bool in_string() const { return text_[token_start()] == '"'; }

  const std::string& text_;
  std::size_t offset_;
  std::size_t previous_end_ = offset_;
  mutable std::optional<std::size_t> start_;
};

/// A list or object that has not ended. A list stays in `wholes` until it meets an item that they cannot hold.
struct OpenValue {
  std::uint32_t offset = 0;
  bool is_object = false;
  Value::Wholes wholes = {};
  Value::List items = {};

  [[nodiscard]] bool takes_wholes() const { return !is_object && items.empty(); }

  void add(Value item) {
    if (!wholes.numbers.empty()) {
      const Value earlier(std::exchange(wholes, {}));
      for (std::size_t index = 0; index < earlier.size(); ++index) items.push_back(earlier[index]);
    }
    items.push_back(std::move(item));
  }

  Value close() {
    if (!is_object) return items.empty() ? Value(std::move(wholes)) : Value(std::move(items));
    Value::Members members;
    for (std::size_t index = 0; index < items.size(); index += 2) members.emplace_back(items[index], items[index + 1]);
    return members;
  }
};

class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  TreeBuilder(TokenStream& stream, std::size_t most_nesting) : stream_(stream), most_nesting_(most_nesting) {}

  bool Null() { return add_whole(Value::Wholes::kNull); }
  bool Bool(bool flag) { return add(flag, stream_.finish_token()); }
  bool Int(int number) { return add_whole(number); }
  bool Uint(unsigned number) { return add_whole(number); }
  bool Int64(std::int64_t number) { return number == Value::Wholes::kNull ? Double(-0x1p63) : add_whole(number); }
  bool Uint64(std::uint64_t number) {
    return std::in_range<std::int64_t>(number) ? add_whole(static_cast<std::int64_t>(number))
                                               : add(number, stream_.finish_token());
  }
  bool Double(double number) { return add(number, stream_.finish_token()); }
  bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    return add(std::string(text, size), stream_.finish_token());
  }
  bool StartObject() { return open(true); }
  bool StartArray() { return open(false); }
  bool EndObject(rapidjson::SizeType /*size*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*size*/) { return close(); }

  [[nodiscard]] const Value& root() const { return root_; }

 private:
  bool add(Value value, std::uint32_t offset) {
    value.offset = offset;
    if (open_.empty()) {
      root_ = std::move(value);
    } else {
      open_.back().add(std::move(value));
    }
    return true;
  }

  bool add_whole(std::int64_t number) {
    const std::uint32_t offset = stream_.finish_token();
    if (open_.empty() || !open_.back().takes_wholes())
      return add(number == Value::Wholes::kNull ? Value() : Value(number), offset);
    open_.back().wholes.numbers.push_back(number);
    open_.back().wholes.offsets.push_back(offset);
    return true;
  }

  bool open(bool is_object) {
    open_.push_back({stream_.finish_token(), is_object});
    if (open_.size() > most_nesting_) return false;
    if (!is_object) stream_.take_plain_numbers(open_.back().wholes);
    return true;
  }

  bool close() {
    stream_.finish_token();
    const std::uint32_t offset = open_.back().offset;
    Value closed = open_.back().close();
    open_.pop_back();
    return add(std::move(closed), offset);
  }

  TokenStream& stream_;
  std::size_t most_nesting_;
  std::vector<OpenValue> open_;
  Value root_;
};

std::string_view describe_expected(rapidjson::ParseErrorCode code) {
  switch (code) {
    case rapidjson::kParseErrorObjectMissName: return "a member's name in double quotes";
    case rapidjson::kParseErrorObjectMissColon: return "a colon after the member's name";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket: return "a comma or }";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket: return "a comma or ]";
    case rapidjson::kParseErrorStringInvalidEncoding: return "UTF-8 text";
    default: return "valid JSON";
  }
}

}  // namespace

Value parse_json(const Document& document, std::size_t& offset, std::size_t most_nesting) {
  constexpr unsigned kFlags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                              rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseValidateEncodingFlag;
  TokenStream stream(document.text, offset);
  TreeBuilder builder(stream, most_nesting);
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, builder);
  if (result.Code() == rapidjson::kParseErrorTermination)
    document.fail(result.Offset() - 1, fmt::format("lists and objects may lie {} deep at most", most_nesting));
  if (result.IsError()) document.expected(result.Offset(), describe_expected(result.Code()));
  offset = stream.Tell();
  return builder.root();
}

std::size_t skip_comments(std::string_view text, std::size_t offset) {
  for (;;) {
    offset = skip_blanks(text, offset);
    const std::string_view opening = text.substr(offset, 2);
    if (opening != "//" && opening != "/*") return offset;
    const std::string_view closing = opening == "//" ? "\n" : "*/";
    const std::size_t end = text.find(closing, offset + 2);
    offset = end == std::string_view::npos ? text.size() : end + closing.size();
  }
}

}  // namespace gridsmith::io
