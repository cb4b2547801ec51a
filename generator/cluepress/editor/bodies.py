"""Reading what the page sends."""

from typing import Annotated, Any, Literal, TypeVar

from flask import abort, request
from pydantic import BaseModel, BeforeValidator, ValidationError

B = TypeVar("B", bound=BaseModel)
_FOREIGN = "The request is not one that the editor's page makes."


def _encodable(text: Any) -> Any:
    return text.encode(errors="replace").decode() if isinstance(text, str) else text


Encodable = Annotated[str, BeforeValidator(_encodable)]


class Text(BaseModel):
    text: Encodable


class Printing(Text):
    """What pages are made from."""

    key: Literal["after", "none", "only"] = "after"


def body_as(model: type[B]) -> B:
    try:
        return model.model_validate(request.get_json())
    except (ValidationError, RecursionError):
        abort(400, _FOREIGN)


def parsed(model: type[B], data: bytes) -> B:
    try:
        return model.model_validate_json(data)
    except ValidationError:
        abort(400, _FOREIGN)
