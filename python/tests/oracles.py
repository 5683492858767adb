"""The three puzzles by brute force, in plain Python."""

import itertools


def knight_squares(periods, start, time, leap, wait=False):
    moves = {(a * down, b * across) for a, b in (leap, leap[::-1]) for down in (1, -1) for across in (1, -1)}
    squares = {tuple(start)}
    for second in range(1, time + 1):
        reached = {(row + down, column + across) for row, column in squares for down, across in moves}
        on_board = {
            (row, column) for row, column in reached if 0 <= row < len(periods) and 0 <= column < len(periods[0])
        }
        landed = {(row, column) for row, column in on_board if (k := periods[row][column]) and second % k == 0}
        squares = landed | squares if wait else landed
    return squares


def buttons_on_grid(rows, columns, stencil, torus, holes):
    """For each cell, the steps that it adds to each cell."""
    buttons = []
    for row, column in itertools.product(range(rows), range(columns)):
        steps = [0] * (rows * columns)
        for down, line in enumerate(stencil, -(len(stencil) // 2)):
            for across, count in enumerate(line, -(len(line) // 2)):
                r, c = row + down, column + across
                if torus:
                    r, c = r % rows, c % columns
                if 0 <= r < rows and 0 <= c < columns and not holes[r][c] and not holes[row][column]:
                    steps[r * columns + c] = max(steps[r * columns + c], count)
        buttons.append(steps)
    return buttons


def flip_solutions(lights, buttons, states, target, holes):
    """In ascending order. The lights and holes are flat; `holes` is empty without a grid."""
    real = [light for light in range(len(lights)) if not (holes and holes[light])]
    choices = [range(1 if holes and holes[button] else states) for button in range(len(buttons))]
    solutions = []
    for presses in itertools.product(*choices):
        ends = {(lights[i] + sum(n * b[i] for n, b in zip(presses, buttons, strict=True))) % states for i in real}
        if len(ends) <= 1 if target == "same" else ends <= {target}:
            solutions.append(list(presses))
    return solutions


def fewest_coin_moves(odd):
    """The cheapest pairing of odd cells, which may leave one out if their number is odd."""
    if len(odd) < 2:
        return 0
    (row, column), *rest = odd
    pairs = [
        abs(row - r) + abs(column - c) + fewest_coin_moves(rest[:i] + rest[i + 1 :]) for i, (r, c) in enumerate(rest)
    ]
    return min(pairs + ([fewest_coin_moves(rest)] if len(odd) % 2 else []))


def odd_cells_after(coins, moves):
    coins = [list(row) for row in coins]
    assert len({(row, column) for row, column, _, _ in moves}) == len(moves)
    for row, column, to_row, to_column in moves:
        assert abs(row - to_row) + abs(column - to_column) == 1
        assert coins[row][column] > 0
        assert min(to_row, to_column) >= 0
        coins[row][column] -= 1
        coins[to_row][to_column] += 1
    return sum(count % 2 for row in coins for count in row)
