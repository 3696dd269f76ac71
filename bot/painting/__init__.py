"""Where pictures are drawn and encoded, which is never on the event loop. No Discord."""
