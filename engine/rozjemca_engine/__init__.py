"""The rules as code. Private: programs import `rozjemca`."""
