"""What `--help` shows beside each option: a word for the value to give, and nothing for a flag."""

from typing import Any

from typer.core import TyperArgument, TyperOption


def _value_name(option: TyperOption, ctx: Any) -> str | None:
    if option.is_flag:
        return None
    if option.type_descriptor.choices:
        return option.display_type(ctx).strip("<>")
    return option.metavar or option.opts[0].lstrip("-").upper()


def hide_python_types() -> None:
    """Typer prints "<bool>" and "<list[str]>", and has no setting for it."""
    TyperOption.display_type_rich = _value_name  # type: ignore[method-assign, assignment]
    TyperArgument.display_type_rich = lambda self, ctx: None  # type: ignore[method-assign]
