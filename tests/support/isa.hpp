#pragma once

#include <gtest/gtest.h>

#include <string>

#include "core/context.hpp"

namespace gridsmith::testing {

/// Derive a fixture from this and name it in GRIDSMITH_ON_EVERY_ISA: each TEST_P then runs once for each level.
class IsaTest : public ::testing::TestWithParam<Isa> {
 protected:
  [[nodiscard]] static Context context(unsigned threads = 1) { return Context({.threads = threads}, GetParam()); }
};

inline std::string isa_test_name(const ::testing::TestParamInfo<Isa>& info) { return std::string(name_of(info.param)); }

}  // namespace gridsmith::testing

#define GRIDSMITH_ON_EVERY_ISA(Fixture)                                                      \
  INSTANTIATE_TEST_SUITE_P(Isa, Fixture, ::testing::ValuesIn(::gridsmith::supported_isas()), \
                           ::gridsmith::testing::isa_test_name)
