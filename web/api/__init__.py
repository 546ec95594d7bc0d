"""The routes that programs call: JSON under /api/v1, /sparql and /healthz."""

from flask_openapi import OpenAPI

from web.api import disputes, docs, editorial, exports, health, moves, plans, rules, rulesets, search, sparql

DESCRIPTION = (
    "Look up clauses, search rulebooks, rule on moves and export a book without unused modules. "
    "A ref is `ruleset:ID`. Errors are `application/problem+json`, with a `detail` that names the cause."
)


def register(app: OpenAPI) -> None:
    for module in (rulesets, exports, editorial, moves, rules, disputes, plans, search, sparql, health):
        app.register_api(module.routes)
    app.register_blueprint(docs.routes)
