"""The bases of the routes' JSON bodies. A field's docstring describes it in `/openapi.json`."""

from pydantic import BaseModel, ConfigDict


class Asked(BaseModel):
    """A request. An unknown field is refused, as it is likely a slip."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Answer(BaseModel):
    """A response. Its schema stays open, as a later release may add fields."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)
