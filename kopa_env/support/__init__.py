"""Errors, seeding, atomic files, documents, phrase tables and the chat client."""
