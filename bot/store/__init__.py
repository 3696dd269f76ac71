"""SQLite: plain SQL and numbered migrations."""
