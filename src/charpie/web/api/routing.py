"""The API's router, and how a route is described in the OpenAPI document."""

from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Path, Security
from fastapi.security import HTTPBearer
from starlette.responses import Response

from charpie.web.api.schemas import Failure, schema_name
from charpie.web.http.threads import Route

router = APIRouter(
    prefix="/api/campaigns",
    route_class=Route,
    dependencies=[Security(HTTPBearer(auto_error=False))],
    generate_unique_id_function=lambda route: route.name,
)


async def _named(
    name: Annotated[str, Path(description="The file's name, less `.charpie`")],
) -> None:
    pass


def _content(kind: type, media_type: str = "application/json") -> dict[str, Any]:
    schema = {"$ref": f"#/components/schemas/{schema_name(kind)}"}
    return {"content": {media_type: {"schema": schema}}}


def described(
    reply: type | None,
    body: type | None = None,
    *,
    named: bool = True,
    media_type: str = "application/json",
) -> dict[str, Any]:
    """Bodies are read by hand, after the token, so FastAPI cannot describe them by itself."""
    success = {200: _content(reply, media_type)} if reply else {}
    return {
        "status_code": 200 if reply else 204,
        "response_class": Response,
        "responses": success | {"4XX": _content(Failure), 503: _content(Failure)},
        "dependencies": [Security(_named)] if named else [],
        "openapi_extra": {"requestBody": {"required": True, **_content(body)}} if body else None,
    }


def json(content: object) -> Response:
    """`content` is encoded, unless it is already bytes."""
    encoded = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(encoded, media_type="application/json")
