"""Tool calls as queries on read-only SQLite tables."""
