"""What the backtest and preview pages share: their files, and Markdown as safe HTML."""

from importlib.resources import files

from markdown_it import MarkdownIt

_PAGES = files("bot.workbench") / "pages"
# No raw HTML, and no images: a page loads nothing from outside.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")


def comment_html(comment: str) -> str:
    return str(_MARKDOWN.render(comment)).replace(
        "<a href=", '<a target="_blank" rel="noreferrer" href='
    )


def web_address(url: str) -> str:
    """A history may hold anything as an address, such as a script."""
    return url if url.startswith(("https://", "http://")) else ""


def page_file(name: str) -> str:
    return _PAGES.joinpath(*name.split("/")).read_text(encoding="utf-8")


def page_names(*folders: str) -> set[str]:
    return {f"{folder}/{file.name}" for folder in folders for file in (_PAGES / folder).iterdir()}
