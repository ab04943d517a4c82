"""Interchangeable sources of rows."""
