"""What passes between the bot and its drawing process: pickles, each after its length, answered in order."""

import pickle
import struct

LENGTH = struct.Struct(">I")
PIPE_SIZE = 2**20
"""Room for a few pictures, so that drawing need not wait for the event loop to read them."""


def framed(message: object) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(body)) + body
