"""The site's pages. They are rendered here and work without JavaScript."""

from flask import Flask

from kg.library.pages import clause_path
from web.pages import asking, copies, house_rules, planning, query, reading, rulings, table, tools, upload
from web.pages.wording import worded


def register(app: Flask) -> None:
    app.jinja_options = {**app.jinja_options, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(path=clause_path, worded=worded)
    app.jinja_env.globals.update(
        may_upload=upload.may_upload, release=copies.release, wrong_summary=copies.wrong_summary
    )
    app.jinja_env.globals["has_table"] = planning.has_table
    for module in (asking, reading, rulings, table, house_rules, tools, query):
        app.register_blueprint(module.routes)
    if app.config["UPLOAD_TOKEN"]:
        app.register_blueprint(upload.routes)
