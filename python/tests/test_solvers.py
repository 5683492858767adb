"""Every solver against brute force."""

import itertools
import types

import numpy as np
import oracles
from hypothesis import given
from hypothesis import strategies as st

from gridsmith import even, flip, knight


def grid(data, rows, columns, cells):
    return data.draw(st.lists(st.lists(cells, min_size=columns, max_size=columns), min_size=rows, max_size=rows))


@given(st.data(), st.integers(1, 5), st.integers(1, 5), st.integers(0, 20), st.booleans())
def test_knight_arrivals_among_walls(data, rows, columns, time, wait):
    periods = grid(data, rows, columns, st.sampled_from([1, 1, 1, 2, 3, 5, None]))
    rule = {"start": (0, 0), "time": time, "leap": (0, 1), "wait": wait, "earliest": True}
    expected = [[None] * columns for _ in range(rows)]
    for second in reversed(range(time + 1)):
        for row, column in oracles.knight_squares(periods, (0, 0), second, (0, 1), wait):
            expected[row][column] = second
    problem = knight.read(text=knight.write(periods, start=(0, 0), time=time, leap=(0, 1), wait=wait))
    assert problem.periods.tolist() == periods
    answer = knight.solve(problem, earliest=True, path=(rows - 1, columns - 1))
    assert answer.earliest.tolist() == expected
    assert (None if answer.path is None else len(answer.path) - 1) == expected[-1][-1]
    assert knight.check(periods, answer.earliest, **rule)
    assert knight.check(periods, expected, **rule)
    assert not knight.check(periods, answer.earliest + 1, **rule)
    assert knight.check(periods, answer.path, path=(rows - 1, columns - 1), **rule)


@given(st.data(), st.integers(1, 6), st.integers(1, 6), st.integers(0, 30), st.sampled_from([(1, 2), (0, 1), (1, 3)]))
def test_knight_squares_and_routes(data, rows, columns, time, leap):
    periods = grid(data, rows, columns, st.sampled_from([1, 1, 1, 2, 3, 10**18]))
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
    start, goal = data.draw(cells), data.draw(cells)
    rule = {"start": start, "time": time, "leap": leap}
    answer = knight.solve(periods, path=goal, **rule)
    expected = oracles.knight_squares(periods, start, time, leap)
    assert set(map(tuple, np.argwhere(answer.squares).tolist())) == expected
    assert knight.check(periods, answer.squares, **rule)
    assert not knight.check(periods, ~answer.squares, **rule)
    assert knight.check(periods, answer.path, path=goal, **rule)
    assert (answer.path is not None) == (goal in expected)
    if answer.path is not None:
        stops = list(map(tuple, answer.path.tolist()))
        assert (stops[0], stops[-1], len(stops)) == (start, goal, time + 1)
        for second, ((row, column), (r, c)) in enumerate(itertools.pairwise(stops), 1):
            assert sorted((abs(row - r), abs(column - c))) == sorted(leap)
            assert second % periods[r][c] == 0


def expect_solver(solver, lights, solutions):
    fewest = min(map(sum, solutions), default=None)
    shortest = [presses for presses in solutions if sum(presses) == fewest]
    assert solver.count(lights) == len(solutions)
    assert solver.count(lights, fewest=True) == len(shortest)
    assert [presses.ravel().tolist() for presses in solver.all(lights)] == solutions
    assert [presses.ravel().tolist() for presses in solver.all(lights, fewest=True)] == shortest
    assert len(solver.quiet_patterns()) == solver.nullity()
    batch = solver.solve_many([lights, lights], fewest=True)
    assert batch.solvable.tolist() == [bool(solutions)] * 2
    assert not solutions or batch.presses[1].ravel().tolist() in shortest
    return shortest


def expect_solution(solution, shortest, lights, buttons, states, target):
    assert solution.solvable == bool(shortest)
    if shortest:
        assert solution.presses.ravel().tolist() in shortest
        assert solution.lower_bound == sum(shortest[0])
        return
    assert solution.presses is None
    weights = solution.proof.ravel().astype(int)
    assert all(weights @ button % states == 0 for button in buttons)
    for goal in range(states) if target == "same" else [target]:
        assert weights @ (np.array(lights) - goal) % states != 0


@given(st.data(), st.sampled_from([(2, 3, 3), (2, 1, 7), (3, 2, 3), (4, 2, 2), (6, 1, 3)]), st.booleans())
def test_flip_under_any_rule(data, shape, torus):
    states, rows, columns = shape
    stencil = data.draw(
        st.just([[0, 1, 0], [1, 1, 1], [0, 1, 0]]) | st.just(grid(data, 3, 3, st.integers(0, states - 1)))
    )
    holes = grid(data, rows, columns, st.sampled_from([False] * 9 + [True]))
    lights = grid(data, rows, columns, st.integers(0, states - 1))
    target = data.draw(st.sampled_from([0, 1, "same"]))
    rule = {"pattern": stencil, "torus": torus, "states": states, "target": target, "holes": holes}
    buttons = oracles.buttons_on_grid(rows, columns, stencil, torus, holes)
    flat = np.ravel(lights).tolist()
    solutions = oracles.flip_solutions(flat, buttons, states, target, np.ravel(holes).tolist())
    shortest = expect_solver(flip.Solver((rows, columns), **rule), lights, solutions)
    solution = flip.solve(lights, fewest=True, explain=True, **rule)
    expect_solution(solution, shortest, flat, buttons, states, target)
    assert flip.check(lights, solution.presses, fewest=True, **rule)
    assert bool(flip.check(lights, None, **rule)) == (not solutions)


@given(st.data(), st.integers(2, 5), st.integers(1, 4), st.sampled_from([0, 1, "same"]))
def test_flip_with_buttons(data, states, count, target):
    lights = data.draw(st.lists(st.integers(0, states - 1), min_size=count, max_size=count))
    listed = data.draw(st.lists(st.lists(st.integers(0, count - 1), max_size=5), min_size=1, max_size=4))
    buttons = [[button.count(light) for light in range(count)] for button in listed]
    solutions = oracles.flip_solutions(lights, buttons, states, target, [])
    looks_like_a_matrix = all(len(button) == count and max(button) < states for button in listed)
    rule = {"matrix": buttons} if looks_like_a_matrix or data.draw(st.booleans()) else {"buttons": listed}
    shortest = expect_solver(flip.Solver(count, **rule, states=states, target=target), lights, solutions)
    solution = flip.solve_buttons(lights, **rule, states=states, target=target, fewest=True, explain=True)
    expect_solution(solution, shortest, lights, buttons, states, target)
    assert flip.check(lights, solution.presses, **rule, states=states, target=target)


def test_the_nullity_agrees_with_the_count_under_the_target_same():
    for states in (2, 3, 5):
        solver = flip.Solver(5, states=states, target="same")
        assert solver.count(np.zeros((5, 5))) == states ** solver.nullity() == states ** len(solver.quiet_patterns())


def test_a_graph_may_be_networkxs_or_a_file(tmp_path):
    path = types.SimpleNamespace(nodes=["b", "a", "c", "alone"], edges=[("a", "b"), ("b", "c")])
    assert flip.solve([1, 1, 1, 1], graph=path).presses.tolist() == [1, 0, 0, 1]
    assert flip.Solver(graph=path, pattern="neighbours").nullity() == 2
    (tmp_path / "triangle.g6").write_text("Bw\n")
    assert flip.Solver(graph=tmp_path / "triangle.g6").nullity() == 2


def test_a_graph_counts_a_repeated_edge_once():
    edges = [(0, 1), (0, 2), (3, 1), (2, 3), (1, 4), (4, 2), (1, 0), (4, 4)]
    assert flip.solve_buttons([0] * 5, edges=edges, target="on", fewest=True).presses.sum() == 3
    assert flip.Solver(5, edges=np.array(edges), target="on").solve([0] * 5, fewest=True).presses.sum() == 3
    assert flip.solve_buttons([1, 0], edges=[]).presses.tolist() == [1, 0]


@given(st.data(), st.integers(1, 3), st.integers(1, 3), st.booleans())
def test_even(data, rows, columns, fewest):
    coins = grid(data, rows, columns, st.integers(0, 3) | st.just(10**18 - 1))
    odd = [(row, column) for row in range(rows) for column in range(columns) if coins[row][column] % 2]
    moves = even.solve(coins, fewest=fewest).moves
    assert moves.shape[1] == 4
    assert oracles.odd_cells_after(coins, moves.tolist()) == len(odd) % 2
    assert not fewest or len(moves) == oracles.fewest_coin_moves(odd)
    assert even.check(coins, moves, fewest=fewest)
    assert bool(even.check(coins, [])) == (len(odd) < 2)
