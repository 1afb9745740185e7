"""The bases of the routes' JSON bodies. A field's docstring describes it in `/openapi.json`."""

from pydantic import BaseModel, ConfigDict


class RequestBody(BaseModel):
    """A request. An unknown field is refused, as it is probably a typing mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class ResponseBody(BaseModel):
    """A response. Its schema stays open, as a later release may add fields."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)
