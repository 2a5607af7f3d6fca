"""`service.app:create_app`, the name that hosts' WSGI settings hold.

Nothing of ours imports it, and the folder has no `__init__.py`, so a user's own `service` wins.
"""

from rozjemca_service.app import create_app

__all__ = ["create_app"]
