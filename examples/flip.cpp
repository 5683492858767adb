// The fully lit 5x5 board of Lights Out: how many solutions, and how short is the best?
#include <gridsmith/flip.hpp>
#include <iostream>

int main() {
  const gridsmith::flip::Problem problem{.lights = gridsmith::BitGrid({5, 5}, true), .rules = {.distance = 1}};
  const auto fewest = gridsmith::flip::solve_fewest(problem);
  if (!fewest) {
    std::cout << "impossible\n";
    return 0;
  }
  std::cout << "2^" << gridsmith::flip::nullity(problem.lights.size(), problem.rules) << " solutions, "
            << (fewest->proved() ? "the best" : "the best found") << " in " << fewest->presses.count() << " presses\n";
}
