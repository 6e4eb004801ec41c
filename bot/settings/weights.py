"""A linear model for one label or kind, as it is stored."""

from typing import Annotated, Literal

from pydantic import Field

from bot.settings.yaml_file import Model

#: Terms of the title, of the reporter's own words and of the whole text; or the names of cues.
Part = Literal["title", "words", "text", "cues"]
Weight = Annotated[float, Field(ge=-1000, le=1000)]


class Weights(Model):
    """The score is the bias plus a share of the weight of each thing that is seen."""

    bias: Weight
    parts: dict[Part, dict[str, Weight]]
