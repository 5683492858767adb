// Where can a knight be after 10^18 seconds?
#include <gridsmith/knight.hpp>
#include <iostream>

int main() {
  const gridsmith::knight::Problem problem{
      .periods = gridsmith::Grid<std::uint64_t>::from_values({3, 3}, {1, 3, 2, 2, 3, 2, 3, 1, 1}),
      .start = {0, 0},
      .time = 1'000'000'000'000'000'000,
  };
  const gridsmith::knight::Answer answer = gridsmith::knight::solve(problem, {.budget_seconds = 5});
  if (!answer.proved()) {
    std::cout << "no proof in time\n";
    return 1;
  }
  for (const gridsmith::Cell square : answer.certain.cells())
    std::cout << "square " << square.row << ' ' << square.column << '\n';
}
