"""The base of every table in the profile."""

from pydantic import BaseModel, ConfigDict


class Table(BaseModel):
    # An unknown key is most likely a misspelt one, and ignoring it would lose a fact silently.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
