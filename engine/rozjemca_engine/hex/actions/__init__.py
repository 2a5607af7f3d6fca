"""What a player can do outside a Battle. Each action first checks that it is legal."""
