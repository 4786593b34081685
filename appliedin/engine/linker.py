"""Joins ES modules into one classic script, for pages whose security policy lets no module be fetched.

The modules share one scope, in the order in which a browser would run them. That asks three things of them:
relative paths, named imports and exports with no `as`, and no top-level name used twice.
"""

import re
from functools import cache
from pathlib import Path

from appliedin.engine import FOLDER

_IMPORT = re.compile(r"^import \{(?![^}]* as )[^}]*\} from '(\.[^']+)';\n", re.M)
_DECLARATION = re.compile(r"^(export )?(?:async )?(?:function\*?|const|let|class) ([\w$]+)", re.M)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*", re.M)


@cache
def script(entry: Path | str) -> str:
    """One expression, whose value holds the entry's exports. A relative entry is one of the engine's."""
    sources: dict[Path, str] = {}
    _gather((FOLDER / entry).resolve(), sources, set())
    homes: dict[str, Path] = {}
    for path, source in sources.items():
        for _, name in _DECLARATION.findall(source):
            if homes.setdefault(name, path) != path:
                raise ValueError(f"{name} is declared in both {homes[name]} and {path}. Rename one.")
    exports = [name for exported, name in _DECLARATION.findall([*sources.values()][-1]) if exported]
    body = "\n".join(_without_module_syntax(path, source) for path, source in sources.items())
    return f"(() => {{\n'use strict';\n{body}\nreturn {{ {', '.join(exports)} }};\n}})()"


def _gather(path: Path, sources: dict[Path, str], begun: set[Path]) -> None:
    begun.add(path)
    source = path.read_text("utf-8")
    for target in _IMPORT.findall(source):
        if (imported := (path.parent / target).resolve()) not in begun:
            _gather(imported, sources, begun)
    sources[path] = source


def _without_module_syntax(path: Path, source: str) -> str:
    plain = _DECLARATION.sub(lambda found: found[0].removeprefix("export "), _IMPORT.sub("", source))
    if left := _UNSUPPORTED.search(plain):
        raise ValueError(f"{path} has a form of import or export that cannot be linked: {left[0]}")
    return plain
