"""What every route shares: declaration, errors, headers, logging and static files."""
