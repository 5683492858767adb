#include "puzzle/validation.hpp"

#include "io/errors.hpp"

namespace gridsmith {

std::string illegality(const Puzzle& puzzle, const io::InputFile& input) {
  const io::Source source(input);
  contest::StrictReader reader(source.stream());
  try {
    puzzle.validate(reader);
    return "";
  } catch (const contest::Rejection& rejection) {
    if (rejection.verdict.status == contest::Status::failed) throw io::InputError(source.name() + ": cannot read");
    return source.name() + ":" + rejection.verdict.message;
  }
}

}  // namespace gridsmith
