"""Agricola, with Farmers of the Moor and Improved Farming & Disasters."""
