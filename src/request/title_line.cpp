#include "request/title_line.hpp"

#include <algorithm>
#include <memory>

#include "io/shell_word.hpp"
#include "io/text.hpp"
#include "platform/files.hpp"

namespace gridsmith {
namespace {

constexpr std::string_view kOpening = "# gridsmith solve ";
constexpr std::string_view kLineBreaks = "\r\n";

/// Where the title's line starts. Only comments, a code fence and a bitmap's first line may stand above it.
std::optional<std::size_t> find_title(std::string_view text) {
  for (std::size_t start = 0; start < text.size(); start = text.find_first_of(kLineBreaks, start)) {
    start = io::skip_blanks(text, start);
    const std::string_view line = text.substr(start, text.find_first_of(kLineBreaks, start) - start);
    // A spreadsheet may put the line in quotes.
    if (line.substr(line.starts_with('"') ? 1 : 0).starts_with(kOpening)) return start;
    if (!line.starts_with("# ") && line != "P1" && line != "P4") break;
  }
  return std::nullopt;
}

/// Splits a line as a shell does, but expands nothing.
std::vector<io::Value> split_shell_words(const io::Document& document, std::size_t offset, std::size_t end) {
  const std::string& text = document.text;
  std::vector<io::Value> words;
  while ((offset = text.find_first_not_of(" \t", offset)) < end) {
    const std::size_t start = offset;
    std::string word;
    for (; offset < end && text[offset] != ' ' && text[offset] != '\t'; ++offset) {
      if (text[offset] == '\'' || text[offset] == '"') {
        const std::size_t closing = text.find(text[offset], offset + 1);
        if (closing >= end) document.fail(offset, "this quote is never closed");
        word += text.substr(offset + 1, closing - offset - 1);
        offset = closing;
      } else {
        offset += text[offset] == '\\' && offset + 1 < end ? 1 : 0;
        word += text[offset];
      }
    }
    words.emplace_back(std::move(word)).offset = static_cast<std::uint32_t>(start);
  }
  return words;
}

/// So that a file from a stranger can make nothing else be read.
std::string path_beside(const Request& request, const Given& given) {
  const std::string& name = *given.value.string();
  const std::string& board = request.file.path;
  const bool is_plain_name = name.find_first_of(std::string_view("/\\:\0", 4)) == std::string::npos && name != "-";
  if (!is_plain_name) given.reject("the name of a file beside this one, with no folder");
  const std::string path = board.substr(0, board.find_last_of("/\\") + 1) + name;
  const bool has_folder = !request.file.text && board != "-" && !platform::is_stream(board);
  if (!has_folder || !platform::is_plain_file(path))
    given.fail(given.label + ": there is no plain file " + io::quote(name) + " beside this board");
  if (request.before_reading) request.before_reading(path);
  return path;
}

class TitleReader {
 public:
  TitleReader(const PuzzleCalls& calls, const Request& request, std::shared_ptr<const io::Document> document)
      : specs_(calls.all_options()), request_(request), document_(std::move(document)) {}

  TitleLine read(std::size_t start, std::size_t end) {
    words_ = split_shell_words(*document_, start, end);
    if (words_.empty()) document_->fail(start, "expected a puzzle's name");
    title_.settings.set(kPuzzleMember.name, Given{"the title line", words_.front(), document_});
    for (next_ = 1; next_ < words_.size();) {
      const io::Value& word = words_[next_++];
      if (word.string()->starts_with('-') && word.string()->size() > 1) {
        read_option(word);
      } else if (title_.file_name.empty()) {
        title_.file_name = *word.string();
      } else {
        document_->fail(word.offset, "expected an option, found " + io::quote(*word.string()));
      }
    }
    return title_;
  }

 private:
  void read_option(const io::Value& word) {
    const std::string& text = *word.string();
    const std::string flag = text.substr(0, text.find('='));
    const OptionSpec* spec = flag.starts_with("--") ? find_option(specs_, flag.substr(2), scope::title_line) : nullptr;
    if (spec == nullptr)
      document_->fail(word.offset,
                      "a title line can only state this puzzle's problem, so it cannot hold " + io::quote(flag));
    if (title_.settings.has(*spec)) document_->fail(word.offset, io::option(spec->name) + " is given twice");

    Given given{io::option(spec->name), true, document_};
    if (flag != text) given.value = text.substr(flag.size() + 1);
    given.value.offset = word.offset;
    if (flag == text && !spec->value.empty()) {
      if (next_ == words_.size()) given.fail(given.label + " needs a value");
      given.value = words_[next_++];
    }
    if (spec->value == "FILE" && !is_overridden(*spec)) given.value = path_beside(request_, given);
    title_.settings.set(spec->name, given);
  }

  [[nodiscard]] bool is_overridden(const OptionSpec& option) const {
    return std::ranges::any_of(specs_, [&](const OptionSpec& other) {
      return request_.settings.has(other) && (other.name == option.name || other.conflicts_with(option));
    });
  }

  std::vector<OptionSpec> specs_;
  const Request& request_;
  std::shared_ptr<const io::Document> document_;
  std::vector<io::Value> words_;
  std::size_t next_ = 0;
  TitleLine title_;
};

std::string flag_text(const OptionSpec& spec, const io::Value& value) {
  if (value.flag() != nullptr) return "";
  if (value.string() != nullptr) return io::shell_word(*value.string());
  if (value.whole()) return std::to_string(*value.whole());
  const bool is_pair = spec.value.find(',') != std::string_view::npos;
  return is_pair ? flag_text(spec, value[0]) + "," + flag_text(spec, value[1]) : io::shell_word(value.json());
}

}  // namespace

std::optional<TitleLine> take_title_line(const PuzzleCalls& calls, const Request& request, io::InputFile& file) {
  const std::optional<std::size_t> start = find_title(*file.text);
  if (!start) return std::nullopt;
  if (file.text->find_first_of(kLineBreaks, *start) == std::string::npos)
    file = io::peeked(file, *start + kMostTitleBytes + 1);
  std::string& text = *file.text;
  const std::size_t end = std::min(text.find_first_of(kLineBreaks, *start), text.size());
  const auto document =
      std::make_shared<const io::Document>(io::Document{io::Source(file).name(), text.substr(0, end)});
  if (end - *start > kMostTitleBytes) document->fail(*start, "a title line may take 1 MiB at most");

  // A spreadsheet fills the line up with separators.
  const bool is_quoted = text[*start] == '"';
  const std::size_t words_end = text.find_last_not_of(" \t,;", end - 1) + (is_quoted ? 0 : 1);
  TitleLine title =
      TitleReader(calls, request, document).read(text.find(kOpening, *start) + kOpening.size(), words_end);
  text.erase(*start, end - *start);
  return title;
}

io::Message option_words(const PuzzleCalls& calls, const Settings& settings) {
  const std::vector<OptionSpec> specs = calls.all_options();
  io::Message words;
  for (const auto& [name, given] : settings.entries())
    words = words + " " + io::option(name, flag_text(*find_option(specs, name), given.value));
  return words;
}

std::string title_line(const PuzzleCalls& calls, const Settings& settings) {
  const std::string line = std::string(kOpening).append(calls.puzzle.name) + option_words(calls, settings).text();
  if (line.size() > kMostTitleBytes)
    throw io::FaultError<LimitError, io::Fault::Kind::limit>(
        "this rule is too long for a title line" + io::advice("; use " + io::option(kFormatOption.name, "problem")));
  return line + '\n';
}

}  // namespace gridsmith
