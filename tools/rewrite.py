"""Four passes over a joined module that make it faster and leave its meaning as it is."""

import ast
import copy
import re
from typing import Any

LOOP = "take_steps"


class Classes:
    def __init__(self, module: ast.Module) -> None:
        self.by_name = {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}

    def lineage(self, name: str) -> list[str]:
        """The class, and those that it inherits from."""
        if name not in self.by_name:
            return []
        bases = self.by_name[name].bases
        return [name, *(self.lineage(ast.unparse(bases[0])) if bases else [])]

    def methods(self, name: str) -> dict[str, ast.FunctionDef]:
        return {f.name: f for f in self.by_name[name].body if isinstance(f, ast.FunctionDef)}

    def owner(self, name: str, method: str) -> str | None:
        return next((each for each in self.lineage(name) if method in self.methods(each)), None)


def own_attribute(node: ast.AST) -> str:
    """`name` for `self.name`, and otherwise nothing."""
    is_own = isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
    return node.attr if isinstance(node, ast.Attribute) and is_own else ""


class Substitute(ast.NodeTransformer):
    """Writes out the values of names such as `OPEN` or `self.mined`."""

    def __init__(self, values: dict[str, str]) -> None:
        self.values = values

    def visit(self, node: ast.AST) -> ast.AST:
        is_read = isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load)
        if is_read and (value := self.values.get(ast.unparse(node))):
            return ast.parse(value, mode="eval").body
        return self.generic_visit(node)


def inline_constants(module: ast.Module, shared: ast.Module) -> None:
    """Cython would look each one up as a Python object. Only those that fit a C int are taken."""
    values: dict[str, str] = {}
    for statement in (*shared.body, *module.body):
        uses = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
        if isinstance(statement, ast.Assign) and all(
            isinstance(use.ctx, ast.Store) for use in uses
        ):
            found: dict[str, object] = {}
            exec(ast.unparse(statement), {}, found)
            for name, value in found.items():
                if name in values:
                    raise SystemExit(f"Two hot modules define {name}; rename one.")
                if name.isupper() and isinstance(value, int | float) and abs(value) < 2**31:
                    values[name] = repr(value)
    Substitute(values).visit(module)


class Paste(ast.NodeTransformer):
    """Replaces a loop over a generator by the generator's text, with the body where it yields."""

    def __init__(self, generator: ast.FunctionDef) -> None:
        self.generator = generator
        parameters = ", ".join(argument.arg for argument in generator.args.args[1:])
        self.call = f"self.{generator.name}({parameters})"
        (only,) = (node for node in ast.walk(generator) if isinstance(node, ast.Yield))
        self.yielded = ast.unparse(only.value or only)

    def visit_For(self, loop: ast.For) -> ast.AST | list[ast.stmt]:
        if (ast.unparse(loop.target), ast.unparse(loop.iter)) != (self.yielded, self.call):
            return self.generic_visit(loop)
        text = copy.deepcopy(self.generator)
        block: Any = text
        while ast.unparse(block.body[-1]) != f"yield {self.yielded}":
            block = block.body[-1]
        block.body[-1:] = loop.body
        return text.body


def inline_generator(module: ast.Module, owner: str, name: str) -> None:
    """A generator would make a Python object for each call, and for each thing that it yields.

    It must be one loop that ends in its only `yield`, and callers must use its own names.
    """
    classes = Classes(module)
    paste = Paste(classes.methods(owner)[name])
    classes.by_name[owner].body.remove(paste.generator)
    if name in map(own_attribute, ast.walk(paste.visit(module))):
        raise SystemExit(f"A hot module must write `for {paste.yielded} in {paste.call}`.")


def call_directly(module: ast.Module) -> None:
    """Turn `self.method()` into `Owner.method(self)` where nothing overrides the method."""
    classes = Classes(module)
    for name, definition in classes.by_name.items():
        heirs = [other for other in classes.by_name if name in classes.lineage(other)[1:]]
        for call in ast.walk(definition):
            if isinstance(call, ast.Call) and (method := own_attribute(call.func)):
                owner = classes.owner(name, method)
                if owner and not any(method in classes.methods(heir) for heir in heirs):
                    call.func = ast.Attribute(ast.Name(owner, ast.Load()), method, ast.Load())
                    call.args.insert(0, ast.Name("self", ast.Load()))


def copy_usual_loops(module: ast.Module, declarations: str) -> str:
    """Give a search a second copy of its loop, for when its options have their usual values.

    A class asks for this with `# usually: name=value, ...` in its `.pxd`, and inherits the values
    that its bases give. In the copy they are constants, so their tests drop out.
    """
    classes = Classes(module)
    blocks = {
        match[1]: match[0]
        for match in re.finditer(r"cdef class (\w+).*\n(?:(?: .*)?\n)*", declarations)
    }
    for name, block in blocks.items():
        if "# usually:" not in block or LOOP in classes.methods(name):
            continue
        inherited = "".join(blocks[each] for each in classes.lineage(name))
        pairs = re.findall(r"(\w+)=(\w+)", " ".join(re.findall(r"# usually:(.*)", inherited)))
        usual = {f"self.{field}": value for field, value in pairs}
        added, wanted = f"    cdef bint {LOOP}(self, int budget) except -1\n", [LOOP]
        for method in wanted:
            owner = str(classes.owner(name, method))
            twin = copy.deepcopy(classes.methods(owner)[method])
            twin.name = f"usual_{method}"
            for node in ast.walk(Substitute(usual).visit(twin)):
                called = own_attribute(node)
                if called == "step" or re.search(rf"inline \w+ {called}\(", inherited):
                    wanted += [called] * (called not in wanted)
                    setattr(node, "attr", f"usual_{called}")  # noqa: B010
            classes.by_name[name].body.append(twin)
            declared = rf"(    @.*\n)?    cdef (?:inline )?(\w+) {method}(\(.*\n)"
            (local_types, result, rest), *_ = re.findall(declared, blocks[owner])
            added += f"{local_types}    cdef inline {result} {twin.name}{rest}"
        test = " and ".join(f"{field} == {value}" for field, value in usual.items())
        general = f"{classes.owner(name, LOOP)}.{LOOP}(self, budget)"
        chooser = (
            f"def {LOOP}(self, budget): return self.usual_{LOOP}(budget) if {test} else {general}"
        )
        classes.by_name[name].body += ast.parse(chooser).body
        declarations = declarations.replace(block, block + added)
    return declarations
