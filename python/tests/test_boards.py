"""Arrays of every kind are read exactly, or refused by name."""

import re
from fractions import Fraction

import numpy as np
import pytest

import gridsmith
from gridsmith import even, flip, knight

TYPES = ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8", "g", ">i4", ">f8", "O"]


def layouts(board):
    yield board
    yield np.asfortranarray(board)
    yield board[::-1, ::-1].copy()[::-1, ::-1]
    yield np.repeat(np.repeat(board, 2, 0), 3, 1)[::2, ::3]
    yield list(board)
    yield tuple(map(tuple, board.tolist()))


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("columns", [1, 7, 8, 9, 63, 64, 65, 129])
def test_every_type_order_and_stride(dtype, columns):
    bits = np.random.default_rng(columns).integers(0, 2, (3, columns))
    for board in layouts(bits.astype(dtype)):
        # At distance 0, the presses are the board, or what it lacks.
        assert flip.solve(board, distance=0).presses.tolist() == bits.tolist()
        assert flip.solve(board, distance=0, states=3).presses.tolist() == (2 * bits).tolist()
        assert flip.Solver((3, columns), distance=0).solve_many([board]).presses.tolist() == [bits.tolist()]
    for boards in (np.stack([bits, 1 - bits]).astype(dtype), np.asfortranarray([bits, 1 - bits], dtype)):
        assert (flip.Solver((3, columns), distance=0).solve_many(boards).presses == [bits, 1 - bits]).all()


@pytest.mark.parametrize(
    "value",
    [-1, 2, 256, 257, 2**63, 2**64, 2**64 + 1, 0.5, float("nan"), float("inf"), "x", [1], Fraction(1, 2)],
)
def test_a_bad_value_is_named(value):
    with pytest.raises(ValueError, match=re.escape("lights[1][2]: expected a state (0 or 1)")):
        flip.solve([[0, 1, 0], [0, 1, value]])


@pytest.mark.parametrize(
    ("value", "dtype"),
    [(-1, "i1"), (2, "u1"), (256, "i2"), (2**32, "i8"), (2**63 + 1, "u8"), (0.5, "f4"), (2.0**64, "f8")],
)
def test_nothing_wraps_round(value, dtype):
    boards = np.zeros((2, 4, 70), dtype)
    boards[1, 3, 69] = value
    with pytest.raises(ValueError, match=re.escape("lights[3][69]")):
        flip.solve(boards[1])
    with pytest.raises(ValueError, match=re.escape("boards[1][3][69]")):
        flip.Solver((4, 70)).solve_many(boards)


def test_a_large_number_beside_a_float_keeps_its_digits():
    assert len(even.solve([[10**18 - 1, 1.0]]).moves) == 1


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: flip.solve([[0, 1], [0]]), "lights[1]: expected a row of 2 cells"),
        (lambda: flip.solve([[0, 1], 1]), "lights[1]: expected a row of 2 cells"),
        (lambda: flip.solve(np.zeros((1, 2, 2))), "lights[0][0]: expected a state"),
        (lambda: flip.solve(["01", "12"]), "lights[1]: expected a light"),
        (lambda: flip.solve([0] * 25), "give size=(1, 25) or size=5"),
        (lambda: flip.solve([0] * 6, size=2), "size: expected the size of the board"),
        (lambda: flip.Solver(2).solve([[0, None], [0, 0]]), "the solver has none there"),
        (lambda: flip.solve(np.zeros((0, 3))), "needs a cell"),
        (lambda: flip.solve([]), "one cell at least"),
        (lambda: flip.solve([[]]), "one cell at least"),
        (lambda: even.solve(np.ma.array([[1, 1]], mask=[[0, 1]])), "coins[0][1]"),
        (lambda: flip.solve([[1]], distance=-1), "distance: expected the distance D"),
        (lambda: flip.solve([[1]], distance=1, pattern="x"), "distance cannot be used with pattern"),
        (lambda: flip.solve([[1]], pattern="cross"), "pattern: expected plus"),
        (lambda: flip.solve([[1]], pattern=[[1, 1]]), "odd"),
        (lambda: flip.solve([[1]], states=256), "states: expected a number of states (2 to 255)"),
        (lambda: flip.solve([[1]], target=2), "target: expected"),
        (lambda: flip.solve([[1]], target=[[1, 0]]), "the target is 1x2, but the board is 1x1"),
        (lambda: flip.solve([[1]], holes=[[1], [0]]), "holes: expected the size 1x1, found 2x1"),
        (lambda: flip.solve([[1]], budget=-1), "budget"),
        (lambda: flip.solve_buttons([1], [[0], [0, 1]]), "buttons[1][1]"),
        (lambda: flip.solve_buttons([1], edges=[(0, 1)]), "the graph has 2 nodes"),
        (
            lambda: flip.Solver(2).solve_many([[[0, 0], [0, 0]], [[0, 0], [0]]]),
            "boards[1][1]: expected a row of 2",
        ),
        (lambda: flip.Solver(2).solve_many(np.zeros((1, 1, 4))), "boards[0]: expected the size 2x2, found 1x4"),
        (lambda: knight.solve([[1, 0]], start=(0, 0), time=1), "periods[0][1]"),
        (lambda: knight.solve([[1]], start=(0, 1), time=1), "start: expected a place from 0,0 to 0,0"),
        (lambda: knight.solve([[1]], start=(-1, 0), time=1), "start: expected two whole numbers"),
        (lambda: knight.solve([[1]], start=(0, 0), time=10**18 + 1), "time: expected"),
        (lambda: knight.read(text="1 2\n3 4\n", format="grid", start=(0, 0)), "time="),
        (lambda: even.solve([[10**18 + 1]]), "coins[0][0]"),
        (lambda: even.solve([[10**5000]]), "a huge number"),
        (lambda: even.read(text="2 2\n1 2\n3 x\n"), "text:3:3"),
        (lambda: even.read("2 2\n1 2\n3 4\n"), "text="),
    ],
)
def test_bad_arguments(call, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        call()


@pytest.mark.parametrize(
    ("board", "keywords"),
    [
        ([[1, None, 0], [0, 1, 1]], {}),
        (["1_0", "011"], {}),
        ("1_0\n011", {}),
        (["O-x", "xOO"], {"symbols": "xO", "hole": "-"}),
        ([1, None, 0, 0, 1, 1], {"size": (2, 3)}),
        ("1_0011", {"size": (2, 3)}),
        (np.array([[1, None, 0], [0, 1, 1]]), {}),
        (np.ma.array([[1, 7, 0], [0, 1, 1]], mask=[[0, 1, 0], [0, 0, 0]]), {}),
    ],
)
def test_holes_strings_and_flat_lists(board, keywords):
    expected = flip.write([[1, 0, 0], [0, 1, 1]], holes=[[0, 1, 0], [0, 0, 0]])
    assert flip.write(board, **keywords) == expected


def test_a_matrix_is_not_taken_for_lists_of_lights():
    path = np.eye(4, k=-1) + np.eye(4) + np.eye(4, k=1)
    with pytest.raises(ValueError, match="matrix="):
        flip.solve_buttons([1, 1, 1, 1], path)
    assert flip.solve_buttons([1, 1, 1, 1], matrix=path, fewest=True).presses.sum() == 2
    assert flip.Solver(2, matrix=[[1, -1]], states=5).solve([1, 4]).presses.tolist() == [4]
    assert flip.solve_buttons([1, 1], edges=[(0, 1)], fewest=True).presses.sum() == 1


def test_a_target_may_be_a_symbol():
    rule = {"symbols": "1234", "distance": 0, "target": "1"}
    assert flip.solve(["124"], **rule).presses.tolist() == [[0, 3, 1]]
    assert flip.Solver((1, 3), **rule).solve([[1, 2, 4]]).presses.tolist() == [[0, 3, 1]]
    assert flip.Solver(2, buttons=[[0], [1]], symbols="ab", target="b").solve("ab").presses.tolist() == [1, 0]


def test_an_array_of_the_wrong_shape_is_no_answer():
    assert flip.check([[1, 0, 1], [0, 0, 0]], [[1, 0, 1], [0, 0, 0]], distance=0)
    assert flip.check([[1, 0, 1], [0, 0, 0]], [[1, 0], [1, 0], [0, 0]], distance=0).status == "wrong"
    assert flip.check([[0]], [[2]]).status == "wrong"
    assert even.check([[1, 1]], [[0, 0], [0, 1]]).status == "malformed"
    assert "not a side neighbour" in even.check([[1, 0, 1]], [[0, 0, 0, 2]]).message
    ride = {"start": (0, 0), "time": 1}
    assert knight.check(np.ones((2, 3)), [[0, 0, 0], [0, 0, 1], [0, 0, 0]], **ride).status == "wrong"
    assert knight.check(np.ones((2, 3)), [[0, 0]], path=(1, 2), **ride).status == "malformed"
    assert "not one move" in knight.check(np.ones((2, 3)), [[0, 0], [1, 1]], path=(1, 1), **ride).message


def test_no_boards_make_an_empty_batch():
    for boards in ([], np.zeros((0, 5, 5), bool)):
        assert flip.Solver(5).solve_many(boards).presses.shape == (0, 5, 5)


def test_a_job_past_a_limit_takes_no_memory():
    with pytest.raises(gridsmith.LimitError):
        flip.solve(np.broadcast_to(True, (70000, 70000)))
    with pytest.raises(gridsmith.LimitError):
        flip.solve(np.broadcast_to(True, (60000, 60000)), states=3)
    with pytest.raises(gridsmith.LimitError):
        knight.solve([[1]], start=(0, 0), time=10**10, path=(0, 0))
