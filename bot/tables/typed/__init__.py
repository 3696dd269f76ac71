"""Reading what people type: time zones, quiet hours, absences, and names with a slip in them."""
