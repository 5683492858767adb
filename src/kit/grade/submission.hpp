#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "io/message.hpp"
#include "kit/zip/zip.hpp"
#include "puzzle/puzzle.hpp"

namespace gridsmith::kit {

/// The system that named a class's files, or wrote its roster.
enum class CourseSystem { none, moodle, canvas };

/// All that one person or team handed in.
struct Submission {
  std::string name;
  CourseSystem system = CourseSystem::none;
  /// The system's number for the person or the team.
  std::string id = {};
  /// Canvas's number for one of the files.
  std::string file_id = {};
  bool late = false;
  std::vector<StoredFile> files = {};
};

inline constexpr std::size_t kMostZipEntries = 100'000;
inline constexpr std::uint64_t kMostUnpackedMebibytes = 256;

/// The files of a folder or a zip, by name, without what tools leave there: hidden files, build folders and libraries.
/// Follows no link beneath `place`, since a student could bring one to somebody else's work. Throws InputError.
[[nodiscard]] std::vector<StoredFile> list_files(const std::filesystem::path& place,
                                                 std::span<const std::filesystem::path> leave_out = {});

/// The same of a zip that is itself a stored file. Each entry, even one that is left out, is taken from `entries_left`.
/// Throws LimitError when none is left, and InputError.
[[nodiscard]] std::vector<StoredFile> list_inner_zip(const StoredFile& zip, std::size_t& entries_left);

/// Whether the roster has a person of this name.
using IsEnrolled = std::function<bool(const std::string& name)>;

/// Sorts a class's files by who handed them in, as Moodle or Canvas names them or else by their own names. It looks
/// through a folder or a zip that only wraps the class. Every file but a readme goes to somebody. By name.
[[nodiscard]] std::vector<Submission> find_submissions(std::vector<StoredFile> files, const Puzzle& puzzle,
                                                       const IsEnrolled& is_enrolled, const io::NoteSink& note);

}  // namespace gridsmith::kit
