#pragma once

#include <string>
#include <string_view>

#include "io/descriptor.hpp"

namespace gridsmith::io {

/// A file that appears whole or not at all. Until `commit`, bytes go to a draft beside it, which an exception or a
/// fatal signal removes. "-", devices and pipes are written directly. Throws WriteError.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  void commit();

 private:
  void open_draft();

  std::string name_;
  std::string target_;
  std::string draft_;
  Descriptor file_;
};

/// Writes a whole file through an OutputFile.
void save_file(const std::string& path, std::string_view bytes);

}  // namespace gridsmith::io
