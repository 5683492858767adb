"""Counters, which do not wrap."""

from gridsmith import flip


def test_counters_count_past_a_byte():
    rule = {"counters": True, "buttons": [[0], [0, 1], [1]], "target": [10**6, 300], "fewest": True}
    presses = flip.solve([0, 0], **rule).presses
    assert presses.tolist() == [10**6 - 300, 300, 0]
    assert flip.check([0, 0], presses, **rule).status == "accepted"
    assert flip.check([0, 0], [10**6, 0, 300], **rule).status == "wrong"
    assert not flip.solve([0, 301], **rule).solvable


def test_machines_are_read_and_written():
    text = "[##] (0) (0,1) {5,3}\n[#] (0) {4}\n"
    machines = flip.read_many(text=text, counters=True)
    for problems, totals in (
        (flip.read_many(text=text), [1, 1]),
        (machines, [5, 4]),
        (flip.read_many(text=flip.write(machines)), [5, 4]),
    ):
        assert [flip.solve(problem, fewest=True).presses.sum() for problem in problems] == totals
