"""Things that more than one game draws.

Each is a function of a canvas. It stands on the origin, faces right and is about 100 units in its longer direction,
so ``cow(canvas.at(x, y, 0.4, flip=True))`` stands a cow 40 units long at (x, y), facing left.
"""
