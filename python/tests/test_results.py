"""Results as values, and long calls."""

import dataclasses
import os
import pickle
import signal
import threading
import xml.etree.ElementTree

import numpy as np
import pytest

import gridsmith
from gridsmith import _core, even, flip, knight

# Its nullity is 128, far past any proof.
HOPELESS = np.ones((159, 159), bool)

DRAWN = [
    lambda: flip.solve(np.ones((5, 5)), fewest=True),
    lambda: flip.solve([[1, 0]], explain=True),
    lambda: flip.solve(
        [[1, 2], [0, 1]], states=3, pattern=[[1, 1, 0]], holes=[[0, 0], [1, 0]], target=[[1, 1], [0, 2]]
    ),
    lambda: flip.solve_buttons([1, 0, 1], [{0, 1}, (1, 2)]),
    lambda: flip.Solver(3, target="same").solve(np.eye(3)),
    lambda: knight.solve(np.ones((4, 4)), start=(0, 0), time=3, path=(1, 2)),
    lambda: even.solve([[1, 2, 3]], fewest=True),
]
OTHERS = [
    lambda: flip.Solver(2).solve_many(np.ones((3, 2, 2))),
    lambda: flip.generate(4, seed=1, pattern="010/110/000"),
    lambda: knight.generate(4, seed=1),
    lambda: knight.solve([[1, 2, None]], start=(0, 0), time=3, leap=(0, 1), wait=True, earliest=True),
    lambda: flip.generate_pack(4, levels=1, presses=2, seed=1)[0],
]


@pytest.mark.parametrize("make", DRAWN + OTHERS)
@pytest.mark.parametrize("protocol", [2, pickle.HIGHEST_PROTOCOL])
def test_a_result_is_an_immutable_value(make, protocol):
    result = make()
    copy = pickle.loads(pickle.dumps(result, protocol))
    assert copy == result == make()
    assert repr(copy) == repr(result)
    for field in dataclasses.fields(result):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, field.name, None)
        for value in (getattr(result, field.name), getattr(copy, field.name)):
            assert not isinstance(value, np.ndarray) or not value.flags.writeable
    assert result != flip.solve([[1, 1, 1, 1, 1, 1, 1]])


@pytest.mark.parametrize("make", DRAWN)
def test_a_result_draws_itself(make):
    picture = make()._repr_svg_()
    assert xml.etree.ElementTree.fromstring(picture).tag.endswith("svg")
    assert pickle.loads(pickle.dumps(make()))._repr_svg_() == picture


def test_a_picture_shows_the_board_as_it_was_solved():
    board = np.ones((3, 3), int)
    results = flip.solve(board), even.solve(board), knight.solve(board, start=(0, 0), time=1)
    pictures = [result._repr_svg_() for result in results]
    board[:] = 0
    assert [result._repr_svg_() for result in results] == pictures


@pytest.mark.parametrize(
    ("kind", "state", "members"),
    [
        (_core.FlipBoard, (np.eye(2, dtype="u1"), 1, None, True, 3, "same", None, None), {"torus": True, "states": 3}),
        (_core.KnightBoard, (np.ones((2, 3), int), (0, 1), 7, (1, 2)), {"start": (0, 1), "time": 7}),
    ],
)
def test_a_board_opens_from_the_state_that_release_1_1_0_pickled(kind, state, members):
    board = kind.__new__(kind)
    board.__setstate__(state)
    assert {name: board.members()[name] for name in members} == members


@pytest.mark.parametrize(
    ("rule", "lights", "solutions"),
    [
        (((5, 5), 1, None, False, 3, 0, None, None), np.ones((5, 5), int), 27),
        ((3, None, None, False, 2, 0, None, ((0,), (1, 2), (0, 1, 2))), [0, 1, 1], 2),
    ],
)
def test_a_solver_opens_from_the_state_that_release_1_1_0_pickled(rule, lights, solutions):
    solver = flip.Solver.__new__(flip.Solver)
    solver._solver = _core.FlipSolver.__new__(_core.FlipSolver)
    solver._solver.__setstate__(rule)
    assert solver.count(lights) == solutions


def test_a_solver_pickles():
    on_grid = flip.Solver((1, 3), states=3, target="same"), [[0, 1, 2]]
    with_buttons = flip.Solver(3, buttons=[[0], [1, 2]], target=[1, 0, 0]), [0, 1, 1]
    for solver, board in (on_grid, with_buttons):
        assert solver.solve(board).solvable
        assert pickle.loads(pickle.dumps(solver)).solve(board) == solver.solve(board)


def test_an_unproved_result_is_no_answer():
    pressed = flip.solve(HOPELESS, fewest=True, budget=0.2)
    assert pressed.solvable
    assert pressed.lower_bound < pressed.best.sum()
    assert flip.check(HOPELESS, pressed.best)
    far = knight.solve(knight.generate(300, seed=1, max_period=100, density=0.05, time=10**18), budget=0)
    assert (far.certain <= far.possible).all()
    moved = even.solve(even.generate(700, seed=1), fewest=True, budget=0)
    batch = flip.Solver(159).solve_many([HOPELESS], fewest=True, budget=0.5)
    for result, member in ((pressed, "presses"), (far, "squares"), (moved, "moves"), (batch, "presses")):
        assert not np.all(result.proved)
        assert "proved=" in repr(result)
        with pytest.raises(gridsmith.BudgetError, match="not proved"):
            getattr(result, member)
        with pytest.raises(TypeError):
            bool(result)


def test_progress_is_reported_and_can_cancel():
    reports = []

    def progress(stage, fraction):
        reports.append((stage, fraction))
        if len(reports) == 3:
            raise KeyError("enough")

    with pytest.raises(KeyError, match="enough"):
        flip.solve(HOPELESS, fewest=True, budget=float("inf"), progress=progress)
    assert all(stage and 0 <= fraction <= 1 for stage, fraction in reports)


def test_another_thread_runs_meanwhile_and_its_interrupt_stops_the_call():
    started = threading.Event()

    def interrupt():
        started.wait()
        threading.Event().wait(0.2)
        os.kill(os.getpid(), signal.SIGINT)

    def solve_for_ever():
        started.set()
        flip.solve(HOPELESS, fewest=True, budget=float("inf"))

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        solve_for_ever()
    signal.signal(signal.SIGINT, previous)
