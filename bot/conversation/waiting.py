"""Waiting for a time of day, on a clock that may have been wrong."""

#: How far two machines' clocks may differ. A stored moment further ahead is never believed.
SKEW_SECONDS = 60
#: After this, a first reply from a bot is more noise than help.
OLDEST_SECONDS = 3 * 24 * 3600
#: A slot for a comment may be used this much later than its time.
LATENESS_SECONDS = 15


class Later(Exception):
    """The look must wait, through no fault of its own."""

    def __init__(self, why: str, seconds: float) -> None:
        super().__init__(why)
        self.seconds = seconds
