"""The keywords are the declared options, and messages name no others."""

import inspect

import numpy as np
import pytest

from gridsmith import _core, even, flip, knight

SOLVE, CHECK, GEN, PROBLEM_FILE = 1, 2, 8, 32
# Python has a parameter, a call or a value of its own in place of each of these.
PYTHONS_OWN_WAY = {"output", "json", "output_format", "puzzle", "name", "lights", "periods", "coins", "par", "solution"}
PYTHONS_OWN_WAY |= {"many", "all_on", "count", "all", "quiet_patterns", "nullity", "levels", "total"}
# These say how a file is read or written.
FILES = {"format", "skip", "target_file"}
NOT_OPTIONS = {"file", "text", "progress", "holes", "edges"}
MODULES = {"knight": knight, "flip": flip, "even": even}


def declared(puzzle, scopes):
    return {name.replace("-", "_") for name, scope, _ in _core.declared_options(puzzle) if scope & scopes}


def keywords(function):
    return set(inspect.signature(function).parameters)


@pytest.mark.parametrize("puzzle", MODULES)
def test_each_call_takes_the_options_of_its_command(puzzle):
    module = MODULES[puzzle]
    for function, scopes in ((module.solve, SOLVE | PROBLEM_FILE), (module.check, CHECK | PROBLEM_FILE)):
        assert keywords(function) - PYTHONS_OWN_WAY - NOT_OPTIONS == (
            declared(puzzle, scopes) - PYTHONS_OWN_WAY - FILES
        )
    assert declared(puzzle, GEN) - PYTHONS_OWN_WAY - FILES - {"budget"} <= keywords(module.generate)
    assert keywords(module.generate) - NOT_OPTIONS <= declared(puzzle, GEN | SOLVE)
    assert declared(puzzle, SOLVE) & FILES <= keywords(module.read) - NOT_OPTIONS <= declared(puzzle, SOLVE)


@pytest.mark.parametrize("value", ["false", (False, True), 1, 0, []])
def test_a_flag_must_be_a_bool(value):
    calls = [
        lambda: flip.Solver((5, 5), torus=value),
        lambda: flip.solve([[1]], fewest=value),
        lambda: flip.check([[1]], None, explain=value),
        lambda: flip.read(text="[[1]]", torus=value),
        lambda: flip.generate(3, presses=1, unique=value),
        lambda: flip.Solver(1).count([[1]], fewest=value),
        lambda: even.solve([[1]], fewest=value),
    ]
    for call in calls:
        with pytest.raises(TypeError, match="expected true or false"):
            call()


def test_a_keyword_wins_over_a_problem():
    problem = flip.generate(5, torus=np.True_, pattern="x", seed=1)
    assert flip.Solver(problem, torus=False, distance=1).nullity() == 2
    assert flip.Solver(problem, torus=None, distance=1).nullity() == 8


def test_a_wrong_keyword_or_type_is_a_type_error():
    for call in (
        lambda: flip.solve([[1]], count=True),
        lambda: flip.solve([[1]], distance=[1]),
        lambda: flip.solve([[1j]]),
        lambda: flip.solve(None),
        lambda: even.solve([[1]], progress=1),
    ):
        with pytest.raises(TypeError):
            call()


def test_a_list_that_holds_itself_is_refused():
    board = []
    board.append(board)
    with pytest.raises(ValueError, match="nested too deeply"):
        flip.solve(board)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: flip.read(text='{"lights": [[1]]} {"lights": [[0]]}'), "read_many()"),
        (lambda: flip.generate(2, unique=True), "unique= needs presses="),
        (lambda: flip.generate_levels(2, distance=1, levels=17), "lower levels="),
        (lambda: knight.solve([[1]]), "time= and start="),
    ],
)
def test_advice_is_in_pythons_words(call, advice):
    with pytest.raises(ValueError, match=r"^(?!.*--)") as caught:
        call()
    assert advice in str(caught.value)
