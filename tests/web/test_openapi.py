"""Every operation of the OpenAPI document, driven by schemathesis inside this process."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings, strategies
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
# Other operations take any text, so no request can break their schema.
CONSTRAINED = ("/search", "/export", "/rulings")
SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


@pytest.mark.parametrize("real", [{}, {"ruleset": "sc"}], ids=["any ruleset", "a real one"])
def test_no_request_gets_a_server_error_or_an_undocumented_reply(app, real):
    document = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", app)
    operations = [found.ok() for found in document.get_all_operations()]
    assert len(operations) >= 14
    for operation in (each for each in operations if not real or "{ruleset}" in each.path):
        modes = GenerationMode if operation.path.endswith(CONSTRAINED) else [GenerationMode.POSITIVE]

        @settings(SEEDED, max_examples=20)
        @given(strategies.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
        def drive(case):
            case.path_parameters |= real
            case.call_and_validate(checks=CHECKS)

        drive()
