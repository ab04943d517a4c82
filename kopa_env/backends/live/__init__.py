"""The real services, and the cache of what they answered."""
