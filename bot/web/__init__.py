"""The map page: a second front end over the same panels and service. It knows no Discord and no game."""
