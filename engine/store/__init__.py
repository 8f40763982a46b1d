"""The queries, which are the same for SQLite and PostgreSQL."""
