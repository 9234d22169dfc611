"""Joins the hot modules of a package into one, and has Cython turn that into C.

Calls between compiled modules go through a table, and Cython reads a module's constants from
memory. In one module, with the constants written out, the C compiler inlines both.
"""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

from maze.compiled import SHARED_CONSTANTS, digest, hot_modules
from tools import BUILD, ROOT

DIRECTIVES = (
    "annotation_typing=False,boundscheck=True,wraparound=False,initializedcheck=False,"
    "cdivision=True,cpow=True,auto_pickle=False,binding=False,show_performance_hints=False"
)
PACKAGES = sorted({pxd.parent.name for pxd in ROOT.glob("maze/*/*.pxd")})


def constants(tree: ast.Module) -> dict[str, float]:
    """The module's upper-case names that stand for a number which fits a C `int` or `double`."""
    found: dict[str, object] = {}
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and not any(
            isinstance(node, ast.Name) for node in ast.walk(statement.value)
        ):
            exec(ast.unparse(statement), {}, found)
    return {
        name: value
        for name, value in found.items()
        if name.isupper() and isinstance(value, int | float) and abs(value) < 2**31
    }


class Inline(ast.NodeTransformer):
    def __init__(self, values: dict[str, float]) -> None:
        self.values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if isinstance(node.ctx, ast.Load) and node.id in self.values:
            return ast.Constant(self.values[node.id])
        return node


def call_directly(classes: list[ast.ClassDef]) -> None:
    """Rewrite `self.method()` as `Owner.method(self)` where nothing overrides the method."""
    parents = {c.name: ast.unparse(c.bases[0]) if c.bases else "" for c in classes}
    methods = {c.name: {f.name for f in c.body if isinstance(f, ast.FunctionDef)} for c in classes}

    def lineage(name: str) -> list[str]:
        return [name, *lineage(parents[name])] if name in parents else []

    for cls in classes:
        heirs = [name for name in parents if cls.name in lineage(name)[1:]]
        for call in ast.walk(cls):
            match call:
                case ast.Call(ast.Attribute(ast.Name("self") as receiver, method) as function):
                    owners = [name for name in lineage(cls.name) if method in methods[name]]
                    if owners and not any(method in methods[heir] for heir in heirs):
                        function.value = ast.Name(owners[0], ast.Load())
                        call.args.insert(0, receiver)


def joined(package: str) -> tuple[str, str]:
    """The Python and the declarations of all its hot modules, each after those it imports."""
    folder = ROOT / "maze" / package
    trees = {
        f"maze.{package}.{name}": ast.parse((folder / f"{name}.py").read_bytes())
        for name in hot_modules(package)
    }
    needs: dict[str, list[str]] = {name: [] for name in trees}
    values = constants(ast.parse(Path(SHARED_CONSTANTS).read_bytes()))
    for name, tree in trees.items():
        own = constants(tree)
        if clash := own.keys() & values.keys():
            raise SystemExit(f"{name}: another hot module also defines {', '.join(clash)}")
        values |= own
        for statement in list(tree.body):
            if isinstance(statement, ast.ImportFrom) and statement.module in trees:
                needs[name].append(statement.module)
                tree.body.remove(statement)
    call_directly([c for tree in trees.values() for c in tree.body if isinstance(c, ast.ClassDef)])
    order = list(TopologicalSorter(needs).static_order())
    python = [ast.unparse(Inline(values).visit(trees[name])) for name in order]
    python.append(f"MODULES = {hot_modules(package)}\nDIGEST = {digest(package)}\n")
    declarations = [(folder / f"{name.split('.')[-1]}.pxd").read_text("utf-8") for name in order]
    return "\n\n".join(python), "\n".join(declarations)


def to_c(package: str) -> Path:
    """The package's C file, made afresh only if its source has changed."""
    stem = BUILD / "joined" / "maze" / package / "_compiled"
    python, declarations = joined(package)
    python = f"# cython: {DIRECTIVES}\n{python}"
    source, c = stem.with_suffix(".py"), stem.with_suffix(".c")
    if not (c.exists() and source.read_text("utf-8") == python):
        stem.parent.mkdir(parents=True, exist_ok=True)
        c.unlink(missing_ok=True)
        source.write_text(python, "utf-8")
        stem.with_suffix(".pxd").write_text(declarations, "utf-8")
        name = f"--module-name=maze.{package}._compiled"
        cython = [sys.executable, "-m", "cython", "-3", name, "-I../..", source.name]
        if subprocess.run(cython, cwd=stem.parent, check=False).returncode:
            c.unlink(missing_ok=True)
            raise SystemExit(f"Cython could not compile maze/{package}")
    return c
