"""The API, pages, command line and assistant. Private."""
