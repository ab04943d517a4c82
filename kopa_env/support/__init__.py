"""Errors, seeding, atomic files, documents and phrase tables."""
