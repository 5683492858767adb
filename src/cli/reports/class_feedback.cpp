#include <filesystem>
#include <set>

#include "cli/reports/class_report.hpp"
#include "io/errors.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "kit/zip/zip.hpp"

namespace gridsmith::cli {

Feedback::Feedback(std::string path, const std::vector<kit::Student>& students) : path_(std::move(path)) {
  namespace fs = std::filesystem;
  // Some file systems do not tell Ana from ana.
  std::set<std::string> taken;
  for (const kit::Student& student : students) {
    std::string name = kit::feedback_name(student);
    while (!taken.insert(kit::lower_case(name)).second)
      name.insert(name.rfind('.'), "-" + std::to_string(names_.size()));
    names_.push_back(std::move(name));
  }

  if (path_.empty() || path_ == "-") throw io::OptionError("feedback", "the path of a zip or a folder");
  std::error_code missing;
  const fs::path folder = (fs::path(path_) / "").parent_path();
  if (io::has_extension(path_, ".zip") || !fs::exists(folder, missing)) {
    const io::OutputFile never_committed(folder);
    return;
  }
  if (!fs::is_directory(folder, missing)) throw io::OptionError("feedback", "a folder, or a name that ends in .zip");
  const io::OutputFile never_committed(folder / names_.front());
  for (const std::string& name : names_)
    if (const fs::path page = folder / name; fs::exists(page, missing) && !is_class_report(page))
      throw ArgumentError(io::printable(page.string()) + " is no page of feedback, so it will not be replaced");
}

void Feedback::write(const ClassReport& report) const {
  const bool is_zip = io::has_extension(path_, ".zip");
  if (!is_zip) io::writing(path_, [&] { return std::filesystem::create_directory(path_); });
  kit::Files pages;
  for (std::size_t index = 0; index < names_.size(); ++index) {
    std::string page = feedback_html(report, report.grades[index]);
    if (is_zip) {
      pages[names_[index]] = std::move(page);
    } else {
      io::save_file(std::filesystem::path(path_) / names_[index], page);
    }
  }
  if (is_zip) io::save_file(path_, kit::zipped(pages));
}

}  // namespace gridsmith::cli
