"""What the /board page needs from the server: links, and a scenario ruled on and drawn."""
