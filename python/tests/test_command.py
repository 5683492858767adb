"""The package and the command agree."""

import pathlib

import numpy as np
import pytest

import gridsmith
from gridsmith import even, flip, knight

SAMPLES = pathlib.Path(__file__).parents[2] / "samples"
BRING_THEIR_BUTTONS = {"tatham", "compass", "light-box"}


def flags(options):
    def words(name, value):
        text = ",".join(str(number + (name == "start")) for number in value) if isinstance(value, tuple) else value
        return ["--" + name.replace("_", "-")] + ([] if value is True else [text])

    return [word for name, value in options.items() for word in words(name, value)]


def listed(presses):
    places = np.argwhere(presses)
    return np.repeat(places, presses[presses > 0], axis=0).squeeze(() if presses.ndim == 2 else 1).tolist()


def test_the_version(command):
    assert gridsmith.__version__ in command.text("--version")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "options",
    [{}, {"family": "survivor", "size": 9, "time": 10**12, "start": (2, 3)}, {"max_period": 9, "density": 0.3}],
)
def test_knight(command, options, seed):
    text = command.text("gen", "knight", "--seed", seed, *flags(options))
    problem = knight.generate(seed=seed, **options)
    assert knight.read(text=text) == problem
    expected = command.json("solve", "knight", stdin=text)["squares"]
    assert (np.argwhere(knight.solve(problem).squares) + 1).tolist() == expected
    assert knight.check(problem, command.text("solve", "knight", stdin=text))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("fewest", [{}, {"fewest": True}])
@pytest.mark.parametrize("options", [{"size": 70}, {"size": 9, "max_coins": 10**18, "density": 0.25}])
def test_even(command, options, fewest, seed):
    text = command.text("gen", "even", "--seed", seed, *flags(options))
    coins = even.generate(seed=seed, **options)
    assert np.array_equal(even.read(text=text), coins)
    expected = command.json("solve", "even", *flags(fewest), stdin=text)["moves"]
    assert (even.solve(coins, **fewest).moves + 1).tolist() == expected


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("recipe", "rule"),
    [
        ({"size": 6, "family": "solvable"}, {}),
        ({"size": 9, "presses": 30, "unique": True, "symmetry": "turn"}, {"target": "on"}),
        ({"size": 5, "family": "solvable", "density": 0.2}, {"pattern": "knight", "states": 6, "torus": True}),
    ],
)
def test_flip(command, recipe, rule, seed):
    text = command.text("gen", "flip", "--seed", seed, "--levels", 3, *flags(recipe | rule))
    levels = flip.generate_levels(seed=seed, levels=3, **recipe, **rule)
    assert flip.read_many(text=text, **rule) == levels
    first = text.split("\n\n")[0]
    assert flip.read(text=first, **rule) == levels[0] == flip.generate(seed=seed, **recipe, **rule)
    for fewest in ({}, {"fewest": True}):
        expected = command.json("solve", "flip", *flags(rule | fewest), stdin=first)["presses"]
        assert listed(flip.solve(levels[0], **fewest).presses) == expected


@pytest.mark.parametrize("name", ["cube", "merlin", "orbix", "turning-cubes"])
def test_games_with_buttons(command, name, tmp_path):
    path = SAMPLES / "games" / f"{name}.json"
    game = flip.read(path)
    assert listed(flip.solve(game, fewest=True).presses) == command.json("solve", "flip", path, "--fewest")["presses"]
    assert flip.Solver(game).count(game.lights) == int(command.text("solve", "flip", path, "--count"))
    level = command.text("gen", "flip", "--like", path, "--presses", 2, "--seed", 1)
    assert flip.generate(like=game, presses=2, seed=1) == flip.read(text=level)
    command.text("solve", "flip", path, "-o", tmp_path / "answer")
    assert flip.check(game, tmp_path / "answer")


@pytest.mark.parametrize(
    "rule",
    [
        {"torus": True, "distance": 2},
        {"pattern": "012/110/000", "states": 3, "target": "same"},
        {"pattern": [[11, 1, 0]], "states": 12, "holes": np.eye(2, 3), "target": [[0, 7, 1], [2, 0, 3]]},
        {"matrix": [[1, -1, 0, 0, 0, 0], [0, 0, 1, 1, 0, 1]], "states": 4},
        {"edges": [(0, 1), (1, 5), (2, 3)], "target": "on"},
    ],
)
def test_a_flip_problem_file_goes_round(command, rule, tmp_path):
    path = tmp_path / "problem.json"
    text = flip.write([[0, 1, 1], [1, 0, 1]], path, **rule)
    problem = flip.read(path)
    assert flip.write(problem) == text == path.read_text()
    assert flip.solve(problem, explain=True) == flip.solve([[0, 1, 1], [1, 0, 1]], explain=True, **rule)
    assert flip.Solver(problem).count(problem.lights) == int(command.text("solve", "flip", path, "--count"))
    assert flip.read_many(text=flip.write([problem, problem])) == [problem, problem]


@pytest.mark.parametrize("name", [game["name"] for game in flip.games() if game["name"] not in BRING_THEIR_BUTTONS])
def test_every_known_game(command, name):
    text = command.text("gen", "flip", "--game", name, "--presses", 3, "--seed", 1, "--format", "problem")
    level = flip.generate(game=name, presses=3, seed=1)
    assert flip.read(text=text) == level
    assert flip.write(level) == text
    presses = flip.solve(level, fewest=True).presses
    assert presses.sum() == 3
    assert flip.check(level, presses)
    assert flip.Solver(level).count(level.lights) == int(command.text("solve", "flip", "--count", stdin=text))
    assert flip.Solver(game=name).nullity() == flip.Solver(level).nullity()


def test_the_other_problem_files_go_round(command, tmp_path):
    path = tmp_path / "problem.json"
    command.text("gen", "knight", "--size", "3x4", "--time", 10**18, "--leap", "0,1", "--seed", 1, "-o", path)
    problem = knight.read(path)
    assert problem == knight.generate((3, 4), time=10**18, leap=(0, 1), seed=1)
    assert knight.write(problem) == path.read_text()
    route = knight.Problem(np.ones((2, 3), int), (0, 0), 1, path=(1, 2))
    assert knight.read(text=knight.write(route)) == route
    assert command.text("solve", "knight", stdin=knight.write(route)) == "1 1\n2 3\n"
    command.text("gen", "even", "--size", "2x5", "--max-coins", 10**18, "--seed", 1, "-o", path)
    assert np.array_equal(even.read(path), even.generate((2, 5), max_coins=10**18, seed=1))
    assert even.write(even.read(path)) == path.read_text()


def test_a_pack_is_the_commands(command):
    pack = flip.generate_pack(5, levels=12, presses=(3, 8), torus=True, seed=1)
    options = ["--size", 5, "--levels", 12, "--presses", "3..8", "--torus", "--seed", 1, "--format", "problem"]
    assert flip.write(pack) == command.text("gen", "flip", *options)
    for level in pack:
        assert level.solution.sum() == level.par
        assert flip.check(level, level.solution, fewest=True)
    mixed = [pack[0], *flip.generate_pack(3, levels=1, presses=2, states=3, seed=1)]
    assert [level.states for level in flip.read_many(text=flip.write(mixed))] == [2, 3]


def test_other_formats(command, tmp_path):
    command.text("gen", "flip", "--size", "3x70", "--distance", 1, "--seed", 1, "-o", tmp_path / "board.pbm")
    assert flip.read(tmp_path / "board.pbm") == flip.generate((3, 70), distance=1, seed=1)
    tatham = flip.read(text="4x3:c40cc0720330c882e413331108c00e047013,ef1", format="tatham")
    assert flip.solve(tatham, fewest=True).presses.shape == (3, 4)
    assert flip.Solver(tatham).solve(tatham.lights, fewest=True).presses.sum() == 4
    (tmp_path / "goal").write_text("1 0\n")
    assert flip.read(text="[[0, 0]]", target_file=tmp_path / "goal").target.tolist() == [[1, 0]]
    with pytest.raises(FileNotFoundError):
        even.read(tmp_path / "missing")


def test_a_note_is_a_warning_at_the_caller():
    with pytest.warns(UserWarning, match="first column") as caught:
        assert even.read(text=",a,b\r\nx,1,2\r\ny,3,4\r\n", format="grid").tolist() == [[1, 2], [3, 4]]
    assert caught[0].filename == __file__
