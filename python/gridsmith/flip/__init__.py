"""Lights Out and its family: bring a board of lights to a target, with presses that each change several.

Lights are an array, rows of states with None for a hole, rows as strings, or one flat list with `size`.
A rule is given by these keywords, which override what a Problem says:

- `game`: the rule and the goal of a known game. `games()` lists them.
- `hex`: the cells are hexagons, in rows that are centred on each other. Arrays of presses fill each row up with zeros.
- `distance`: a press changes every cell within this Manhattan distance. The default is 1, which is Lights Out.
- `pattern`: in its place, "plus", "x", "square", "knight", "neighbours", "lines", or the steps that a press adds, as an
  array with odd sides or as text such as "010/110/000".
- `torus`: presses wrap round both edges.
- `states`: a light holds 0 to states - 1, and steps wrap round. From 2, the default, to 255.
- `target`: "off", the default; "on"; "same" for any one value; a state or a symbol; or lights to match.
- `counters`: nothing wraps: a press adds, and each light must reach its target exactly.
- `holes`: an array that is true where there is no light and no button.
- `symbols`: the characters for states 0, 1 and so on, in rows that are strings.
- `hole`: the character of a hole in such rows. The default is "_".

In place of a distance or a pattern, one of these says what each button does:

- `buttons`: for each button, the lights that it steps, counted from 0 and by rows, once for each step.
- `matrix`: for each button, the steps that it adds to each light. They may be negative.
- `edges`: pairs of lights. Each light has a button that steps it and its neighbours once each.
- `graph`: the same, from a networkx graph with its nodes in order, or from a file of edges or graph6.
"""

from gridsmith.flip._boards import games, generate, generate_levels, generate_pack, read, read_many, write
from gridsmith.flip._problem import Level, Problem
from gridsmith.flip._solutions import Batch, Solution
from gridsmith.flip._solving import Solver, check, solve, solve_buttons

__all__ = [
    "Batch",
    "Level",
    "Problem",
    "Solution",
    "Solver",
    "check",
    "games",
    "generate",
    "generate_levels",
    "generate_pack",
    "read",
    "read_many",
    "solve",
    "solve_buttons",
    "write",
]
