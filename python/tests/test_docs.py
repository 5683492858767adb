"""The docstrings, the manual's page and the notebook all run."""

import doctest
import importlib
import pathlib
import pkgutil

import pytest

import gridsmith

ROOT = pathlib.Path(__file__).parents[2]


def test_docstrings():
    names = ["gridsmith", *(module.name for module in pkgutil.walk_packages(gridsmith.__path__, "gridsmith."))]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 25


def test_manual(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs" / "guides" / "python.md").read_text().replace("```", "\n")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0))
    assert result.failed == 0
    assert result.attempted > 10


@pytest.mark.filterwarnings("default")
def test_notebook(tmp_path):
    nbclient = pytest.importorskip("nbclient")
    notebook = pytest.importorskip("nbformat").read(ROOT / "examples" / "level-pack.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = {kind for cell in notebook.cells for output in cell.get("outputs", []) for kind in output.get("data", {})}
    assert {"image/svg+xml", "image/png"} <= shown
    pack = gridsmith.flip.read_many(tmp_path / "pack.txt")
    assert [gridsmith.flip.solve(level, fewest=True).presses.sum() for level in pack[::5]] == [3, 6, 9, 12]
