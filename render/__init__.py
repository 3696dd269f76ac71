"""A view in, a picture and its text twin out."""
