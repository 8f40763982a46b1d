"""The SQL behind the host: one schema and one set of queries for SQLite and PostgreSQL."""
