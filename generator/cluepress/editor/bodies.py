"""Validate the bodies of the page's requests."""

import json
from typing import Annotated, Any, Literal, TypeVar

from flask import abort, g, request
from pydantic import BaseModel, BeforeValidator, Field

B = TypeVar("B", bound=BaseModel)
KeyChoice = Literal["after", "none", "only"]


def _encodable(text: Any) -> Any:
    return text.encode(errors="replace").decode() if isinstance(text, str) else text


Encodable = Annotated[str, BeforeValidator(_encodable)]


class Text(BaseModel):
    text: Encodable


class Name(BaseModel):
    name: str


class TypingRun(BaseModel):
    run: str = Field(default="", max_length=40)  # Changes with the same run are one step for Undo.


class PrintRequest(Text):
    """This request asks for pages, and says where the answer key goes."""

    key: KeyChoice = "after"


def body_as(model: type[B], part: bytes | None = None) -> B:
    """Validate the request's JSON body, or else the JSON in one `part` of an upload."""
    try:
        body = model.model_validate(request.get_json() if part is None else json.loads(part))
    except (ValueError, RecursionError):
        abort(400, "The request is not one that the editor's page makes.")
    # A refusal is worded for this text's form.
    g.text = body.text if isinstance(body, Text) else ""
    return body
