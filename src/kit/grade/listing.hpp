#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "kit/zip/reader.hpp"

/// The files of a folder or a zip, by path, without what tools leave there: hidden files, build folders and libraries.
namespace gridsmith::kit {

/// Follows no link beneath `place`, since a student could bring one to somebody else's work. Throws InputError.
[[nodiscard]] std::vector<StoredFile> list_files(const std::filesystem::path& place,
                                                 std::span<const std::filesystem::path> leave_out = {});

/// Of a zip that is itself a stored file. Each entry, even one that is left out, is taken from `entries_left`.
/// Throws LimitError when none is left, and InputError.
[[nodiscard]] std::vector<StoredFile> list_inner_zip(const StoredFile& zip, std::size_t& entries_left);

inline constexpr std::size_t kMostZipEntries = 100'000;
inline constexpr std::uint64_t kMostUnpackedMebibytes = 256;

}  // namespace gridsmith::kit
