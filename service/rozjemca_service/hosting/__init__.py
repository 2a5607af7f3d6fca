"""What only `rozjemca serve` loads: the socket, the server, its queue and what it prints."""
