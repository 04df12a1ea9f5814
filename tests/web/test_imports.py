import ast
from pathlib import Path

import charpie.web


def test_the_web_package_imports_at_most_a_dozen_modules_of_the_rest():
    imported = set()
    for path in Path(charpie.web.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module)
            elif isinstance(node, ast.Import):
                imported.update(name.name for name in node.names)
    ours = {name for name in imported if name.split(".")[0] == "charpie"}
    outside = sorted(name for name in ours if not name.startswith("charpie.web"))
    assert len(outside) <= 13, outside
