"""Everything Discord: commands, the click router, panels and delivery."""
