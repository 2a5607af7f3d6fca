"""The JSON routes. The app registers the `blueprint` of every module here."""
