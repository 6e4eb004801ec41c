"""A pattern that reads reports, with what a reviewer needs beside it."""

from bot.settings.yaml_file import Model


class Shown(Model):
    """Its key in the file names it, after whose format it is."""

    regex: str
    #: Text that it must match, which the tests run.
    example: str
