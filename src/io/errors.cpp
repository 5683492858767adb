#include "io/errors.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <new>
#include <system_error>

#include "io/text.hpp"

namespace gridsmith::io {

std::string Fault::text(const Spell& spell) const { return (place ? at(*place) + message : message).text(spell); }

Fault current_fault() {
  try {
    throw;
  } catch (const HasFault& error) {
    return error.fault;
  } catch (const ArgumentError& error) {
    return {Fault::Kind::usage, error.what()};
  } catch (const LimitError& error) {
    return {Fault::Kind::limit, error.what()};
  } catch (const std::bad_alloc&) {
    return {Fault::Kind::limit, "out of memory"};
  } catch (const BudgetError& error) {
    return {Fault::Kind::budget, error.what()};
  } catch (const WriteError& error) {
    return {Fault::Kind::write, error.what()};
  } catch (const std::exception& error) {
    return {Fault::Kind::internal, error.what()};
  }
}

void throw_write_error(std::string_view name, int cause) {
  const std::string message = "cannot write " + printable(name) + ": " + std::generic_category().message(cause);
  if (cause == EPIPE) throw ClosedPipe(message);
  throw WriteError(message);
}

}  // namespace gridsmith::io
