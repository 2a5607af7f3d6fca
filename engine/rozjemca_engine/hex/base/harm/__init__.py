"""The one path of every wound and destruction, with the Medics that stand in its way."""
