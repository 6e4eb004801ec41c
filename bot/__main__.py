"""The program. Importing it runs nothing."""

import gc


def main() -> None:
    # Most of what start-up makes lives to the end, so frequent collections only cost time.
    gc.set_threshold(200_000, 10, 10)
    from bot.cli import main as command

    try:
        command()
    finally:
        gc.freeze()  # Spares the last collection, at exit.


if __name__ == "__main__":
    main()
