# The build step behind gridsmith_embed.
set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path ${ROOT} ${file})
  file(READ ${file} bytes HEX)
  file(SIZE ${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()

string(REGEX MATCH "^(.*)::([^:]+)$" unused ${FUNCTION})
file(WRITE ${OUTPUT} "#include \"io/embedded.hpp\"

namespace ${CMAKE_MATCH_1} {
std::span<const gridsmith::io::EmbeddedFile> ${CMAKE_MATCH_2}() {
  static constexpr gridsmith::io::EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
}
")
