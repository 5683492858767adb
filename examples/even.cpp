// How many moves does pushing coins take, and how few are enough?
#include <gridsmith/even.hpp>
#include <iostream>

int main() {
  const auto coins = gridsmith::Grid<std::uint64_t>::from_values({2, 3}, {1, 2, 4, 3, 0, 2});
  const gridsmith::even::Problem problem = gridsmith::even::from_counts(coins);
  std::cout << "pushing takes " << gridsmith::even::solve(problem).size() << " moves, the fewest is "
            << gridsmith::even::solve_fewest(problem).moves.size() << '\n';
}
