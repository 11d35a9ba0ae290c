"""The `__main__` of a chapter's code, which runs in this module's namespace.

A child process that multiprocessing spawns imports this file again, and so gets
the chapter's functions as it would get those of a script.
"""

# Without cached bytecode, compiling the worker would be a third of the start-up time.
vars(__import__("sys")).update(dont_write_bytecode=False)
# With PYTHONSAFEPATH, the import path lacks this directory.
__import__("sys").path.append(__import__("os").path.dirname(__file__))
__import__("benchbook_server").main(globals())
