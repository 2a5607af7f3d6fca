"""Worked cases: scenarios that show a rule, each with the result that the rules call for."""
