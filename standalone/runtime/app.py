"""The service's app, with the site's additions to its pages."""

import logging
from pathlib import Path

from flask import Flask
from jinja2 import ChoiceLoader, FileSystemLoader

from rozjemca_service.app import create_app


def site_app(assets: str) -> Flask:
    """`assets` is the folder of the site's own scripts, from the site's root."""
    app = create_app(prefix="")
    ours = FileSystemLoader(Path(__file__).with_name("templates"))
    app.jinja_env.loader = ChoiceLoader([app.create_global_jinja_loader(), ours])
    app.jinja_env.globals["site_assets"] = assets
    logging.getLogger("service.requests").setLevel(logging.WARNING)
    return app
