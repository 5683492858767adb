#pragma once

#include <stdexcept>

namespace gridsmith {

/// The base of every exception that gridsmith throws on purpose. Any call may also throw std::bad_alloc.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An argument makes no sense: an empty board, a cell off the board, a period of 0, a negative budget.
class ArgumentError : public Error {
 public:
  using Error::Error;
};

/// The job is past a stated limit, or needs more memory than is available. Thrown before the memory is taken.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// The budget ran out, in a call that has no partial result to return.
class BudgetError : public Error {
 public:
  using Error::Error;
};

}  // namespace gridsmith
