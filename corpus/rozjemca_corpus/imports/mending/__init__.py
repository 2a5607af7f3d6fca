"""Giving OCR text its Polish letters back."""
