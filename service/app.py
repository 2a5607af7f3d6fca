"""The WSGI application: `gunicorn "service.app:create_app()"`, or `rozjemca serve`."""

import importlib
import pkgutil
from collections.abc import Iterator

from flask import Blueprint, Flask

from service import api, pages
from service.json_input import MOST_BYTES
from service.web import headers, problems


def create_app() -> Flask:
    app = Flask("service")
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    problems.install(app)
    headers.install(app)
    for blueprint in _blueprints():
        app.register_blueprint(blueprint)
    return app


def _blueprints() -> Iterator[Blueprint]:
    for package in (api, pages):
        for module in pkgutil.iter_modules(package.__path__):
            found = importlib.import_module(f"{package.__name__}.{module.name}")
            if hasattr(found, "blueprint"):
                yield found.blueprint
