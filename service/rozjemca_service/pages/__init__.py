"""The HTML pages. The app registers the `blueprint` of every module here."""
