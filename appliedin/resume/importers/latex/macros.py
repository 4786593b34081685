"""A stream of LaTeX tokens, and the macros that expand in it."""

import re
from typing import NamedTuple

MAX_TOKENS = 300_000


class Runaway(Exception):
    """The macros expand past the limit."""


class Macro(NamedTuple):
    arguments: int
    default: list[str] | None  # Of the first argument, where that is optional.
    body: list[str]


class Stream:
    def __init__(self, tokens: list[str]) -> None:
        self.stack: list[str] = []
        self.macros: dict[str, Macro] = {}
        self.originals: dict[str, str] = {}  # Second names for commands that the source does not define.
        self.spent = 0
        self.push(tokens)

    def push(self, tokens: list[str]) -> None:
        self._spend(len(tokens))
        self.stack += reversed(tokens)

    def _spend(self, count: int) -> None:
        self.spent += count
        if self.spent > MAX_TOKENS:
            raise Runaway

    def peek(self) -> str:
        """The next token that is not a space."""
        return next((token for token in reversed(self.stack) if token != " "), "")

    def skip_spaces(self) -> None:
        while self.stack and self.stack[-1] == " ":
            self.stack.pop()

    def argument(self) -> list[str]:
        while self.stack and self.stack[-1] in (" ", "\\par"):
            self.stack.pop()
        if not self.stack or self.stack[-1] == "}":
            return []
        token = self.stack.pop()
        return self._until("}") if token == "{" else [token]

    def optional(self) -> list[str] | None:
        if self.peek() != "[":
            return None
        self.skip_spaces()
        self.stack.pop()
        return self._until("]")

    def skip_options(self) -> None:
        while self.stack[-1:] == ["["]:
            self.optional()

    def word(self) -> str:
        return "".join(self.argument()).strip()

    def _until(self, closer: str) -> list[str]:
        tokens, depth = [], 0
        while self.stack and ((token := self.stack.pop()) != closer or depth > 0):
            depth += (token == "{") - (token == "}")
            tokens.append(token)
        return tokens

    def skip_drawing(self) -> None:
        """Passes a TikZ path, unless it carries words."""
        ahead = self.stack[:-200:-1]
        end = next((at for at, token in enumerate(ahead) if token.endswith(";")), None)
        if end is not None and "node" not in "".join(ahead[:end]):
            del self.stack[-end - 1 :]

    def choose(self) -> None:
        """\\ifx as templates use it, to ask whether an argument between two like marks is empty."""
        ahead = self.stack[:-200:-1]
        if not ahead or ahead[0] not in ("&", "\\relax", "\\\\") or ahead[0] not in ahead[1:]:
            return
        end = ahead.index(ahead[0], 1)
        del self.stack[-end - 1 :]
        after = ahead[end + 1 :]
        otherwise = next((at for at, token in enumerate(after) if token in ("\\else", "\\fi")), None)
        if end > 1 and otherwise is not None:
            del self.stack[-otherwise - 1 :]
        elif otherwise is not None and "\\fi" in after:
            del self.stack[-after.index("\\fi") - 1 : len(self.stack) - otherwise]

    def define(self, command: str) -> None:
        name = self.word()
        if command.endswith("environment"):
            name = f"\\begin {name}"
        count, default = self._parameters(command)
        self.macros[name] = Macro(count, default, self.argument())
        if command.endswith("environment"):
            self.macros[name.replace("begin", "end", 1)] = Macro(0, None, self.argument())

    def alias(self) -> None:
        """\\let: a second name for a command as it is now."""
        name = self.word()
        if self.peek() == "=":
            self.argument()
        target = "".join(self.argument())
        if target in self.macros:
            self.macros[name] = self.macros[target]
        elif target.startswith("\\") and target != name:
            self.originals[name] = target

    def _parameters(self, command: str) -> tuple[int, list[str] | None]:
        if command.endswith("def"):
            count = 0
            while self.stack and self.stack[-1] != "{":
                count += self.stack.pop().startswith("#")
            return min(count, 9), None
        if "Document" in command:
            kinds = re.sub(r"\{[^{}]*\}|[\s+]", "", self.word())
            return min(len(kinds), 9), [] if kinds[:1] in ("o", "O") else None
        digits = "".join(self.optional() or []).strip()
        return int(digits) if re.fullmatch(r"[0-9]", digits) else 0, self.optional()

    def _has_group(self) -> bool:
        """Whether what comes next, past any blank line, is in braces."""
        return next((token for token in reversed(self.stack) if token not in (" ", "\\par")), "") == "{"

    def expand(self, name: str) -> None:
        macro = self.macros[name]
        given = []
        if macro.default is not None:
            given.append(macro.default if (chosen := self.optional()) is None else chosen)
        while len(given) < macro.arguments:
            self.skip_options()
            # A class's trailing arguments are often optional, so the next command is never taken for one.
            given.append([] if given and not self._has_group() else self.argument())
        values = {f"#{number}": value for number, value in enumerate(given, 1)}
        self._spend(1)
        for token in reversed(macro.body):
            self.push(values.get(token, [token[1:] if token.startswith("##") else token]))
