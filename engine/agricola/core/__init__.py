"""The machinery that steps and cards run on: the step stack, the card registry, events and queries."""
