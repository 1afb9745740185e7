"""Schemathesis drives every route from the API's own description."""

import schemathesis
from hypothesis import Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from anadrome.server.app import create_app

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]

# Requests reach the app in this process, from a client that is not its owner, so none installs.
SCHEMA = schemathesis.openapi.from_asgi("/openapi.json", create_app())
SCHEMA.config.phases.coverage.enabled = False


@SCHEMA.parametrize()
@settings(max_examples=12, phases=[Phase.explicit, Phase.generate])
def test_no_request_breaks_a_route(case):
    case.call_and_validate(checks=CHECKS)
