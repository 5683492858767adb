#include "io/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "io/errors.hpp"

namespace gridsmith::io {
namespace {

// The command has one draft open at a time.
std::atomic<const char*> open_draft_path = nullptr;

void remove_draft_and_die(int signal_number) {
  if (const char* path = open_draft_path) unlink(path);
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

// Signals that are ignored, as under nohup, or that somebody else handles stay as they are.
void catch_fatal_signals() {
  for (const int signal_number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU}) {
    struct sigaction current {};
    if (sigaction(signal_number, nullptr, &current) == 0 && current.sa_handler == SIG_DFL)
      std::signal(signal_number, remove_draft_and_die);
  }
}

mode_t mode_of_new_file() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// Renaming onto a link would replace the link and leave its file stale.
std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code no_link;
  for (int links = 0; links < kMostLinks; ++links) {
    const std::filesystem::path next = std::filesystem::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

}  // namespace

OutputFile::OutputFile(std::string path) : name_(std::move(path)) {
  if (name_ == "-" || name_ == "/dev/stdout") {
    name_ = "standard output";
    return;
  }
  struct stat old {};
  const bool exists = stat(name_.c_str(), &old) == 0;
  if (exists ? access(name_.c_str(), W_OK) != 0 : errno != ENOENT || name_.empty()) throw_write_error(name_);
  if (exists && !S_ISREG(old.st_mode)) {
    file_ = Descriptor(open(name_.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_) throw_write_error(name_);
    return;
  }
  open_draft();
  fchmod(file_.get(), exists ? old.st_mode & 0777 : mode_of_new_file());
}

OutputFile::~OutputFile() {
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  open_draft_path = nullptr;
}

void OutputFile::write(std::string_view bytes) { write_all(file_ ? file_.get() : STDOUT_FILENO, bytes, name_); }

void OutputFile::commit() {
  if (!file_.close()) throw_write_error(name_);
  if (draft_.empty()) return;
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) throw_write_error(name_);
  open_draft_path = nullptr;
  draft_.clear();
}

void OutputFile::open_draft() {
  const std::filesystem::path target = follow_links(name_);
  target_ = target;
  draft_ = target.parent_path() / ".gridsmith-XXXXXX";
  catch_fatal_signals();
  open_draft_path = draft_.c_str();
  file_ = Descriptor(mkostemp(draft_.data(), O_CLOEXEC));
  if (file_) return;
  open_draft_path = nullptr;
  throw_write_error(name_);
}

void save_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace gridsmith::io
