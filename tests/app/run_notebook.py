"""Checks a notebook against the format's schema, runs its cells, and prints eleven instants of its run as CSV."""
import contextlib
import io
import sys
from typing import Any

import matplotlib
import nbformat

matplotlib.use("svg")
notebook = nbformat.read(sys.argv[1], as_version=4)
nbformat.validate(notebook)
names: dict[str, Any] = {}
with contextlib.redirect_stdout(io.StringIO()):
    for cell in notebook.cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
names["plt"].savefig(io.StringIO())
print("t", *(f"slot{k}" for k in range(len(names["state"]))), sep=",")
for k in range(0, len(names["times"]), 200):
    print(names["times"][k], *names["states"][:, k], sep=",")
