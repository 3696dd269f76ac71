"""Pictures and words for Agricola."""
