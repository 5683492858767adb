#include <gtest/gtest.h>

#include <string>

#include "core/random.hpp"
#include "io/errors.hpp"
#include "io/json/parser.hpp"

namespace gridsmith::testing {
namespace {

/// The list and where each item starts, or that it is no JSON.
std::string outcome_of_list(const std::string& text) {
  try {
    std::size_t offset = 0;
    const io::Value list = io::parse_json(io::Document::read({"list", text}), offset);
    std::string outcome = list.json();
    for (std::size_t index = 0; index < list.size(); ++index) outcome += " " + std::to_string(list[index].offset);
    return outcome;
  } catch (const io::InputError&) {
    return "no JSON";
  }
}

// A tab after the bracket leaves the whole list to RapidJSON, and one before it keeps the offsets the same.
TEST(JsonLists, PlainNumbersAreReadAsTheParserReadsThem) {
  EXPECT_EQ(outcome_of_list("[1,20, 3]"), "[1,20,3] 1 3 7");
  EXPECT_EQ(outcome_of_list("[1,02,3]"), "no JSON");
  const std::string items[] = {"0",   "7",    "10",    "255", "999999999999999999", "9999999999999999999", "07", "-1",
                               "1.5", "null", "[1,2]", ""};
  const std::string separators[] = {",", ",", ",", ", ", ",  ", " "};
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string rest = items[random.below(std::size(items))];
    for (std::uint64_t left = random.below(5); left != 0; --left)
      rest += separators[random.below(std::size(separators))] + items[random.below(std::size(items))];
    rest += random.chance(9, 10) ? "]" : "";
    EXPECT_EQ(outcome_of_list("\t[" + rest), outcome_of_list("[\t" + rest)) << rest;
  }
}

}  // namespace
}  // namespace gridsmith::testing
