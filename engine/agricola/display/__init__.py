"""Turning a state into what a seat is shown: its view, and the question that it is asked."""
