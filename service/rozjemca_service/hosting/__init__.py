"""Running the service with waitress: the socket, the server and what it prints."""
