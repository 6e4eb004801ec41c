"""One look at one live issue: `look` reads the thread, `decide` weighs it, and `writer` writes.

The memory and the history are handed in, so this knows neither the database nor the queue.
"""
