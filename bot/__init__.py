"""The host: tables, their store, the Discord front end and the command line."""
