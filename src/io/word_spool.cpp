#include "io/word_spool.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>

#include "io/errors.hpp"

namespace gridsmith::io {

void WordSpool::append(std::span<const Word> words) {
  if (recent_.size() + words.size() > most_words_) spill();
  recent_.insert(recent_.end(), words.begin(), words.end());
}

void WordSpool::replay(const std::function<void(std::span<const Word>)>& take) const {
  constexpr std::size_t kPieceWords = 1 << 13;
  std::vector<Word> piece;
  for (std::size_t done = 0; done < words_in_file_; done += piece.size()) {
    piece.resize(std::min(kPieceWords, words_in_file_ - done));
    const std::size_t bytes = piece.size() * sizeof(Word);
    if (pread(file_.get(), piece.data(), bytes, static_cast<off_t>(done * sizeof(Word))) != static_cast<ssize_t>(bytes))
      throw_write_error(name_);
    take(piece);
  }
  take(recent_);
}

void WordSpool::spill() {
  if (!file_) {
    const char* chosen = std::getenv("TMPDIR");
    const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
    name_ = "a temporary file in " + folder;
    std::string path = folder + "/gridsmith-XXXXXX";
    file_ = Descriptor(mkostemp(path.data(), O_CLOEXEC));
    if (!file_) throw_write_error(name_);
    unlink(path.c_str());
  }
  write_all(file_.get(), {reinterpret_cast<const char*>(recent_.data()), recent_.size() * sizeof(Word)}, name_);
  words_in_file_ += recent_.size();
  recent_.clear();
}

}  // namespace gridsmith::io
