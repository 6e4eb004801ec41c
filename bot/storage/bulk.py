"""Many values as one JSON parameter, and many rows as one JSON result, in both databases.

Each row that a driver steps through hands the interpreter to another thread. In a burst, that costs
more than the query.
"""

import sqlalchemy as sa


def integers(dialect: str, parameter: str) -> sa.Select[int, int]:
    """The keys and values of a JSON object, both of which are whole numbers."""
    given = sa.bindparam(parameter, type_=sa.JSON)
    each = sa.func.json_each if dialect == "sqlite" else sa.func.json_each_text
    pairs = each(given).table_valued("key", "value")
    return sa.select(sa.cast(pairs.c.key, sa.BigInteger), sa.cast(pairs.c.value, sa.Integer))


def as_one_row(dialect: str, rows: sa.FromClause) -> sa.Select[list[list[object]] | None]:
    """A list of lists, or None. SQLite rounds a fraction to 15 digits."""
    if dialect == "sqlite":
        return sa.select(sa.func.json_group_array(sa.func.json_array(*rows.c), type_=sa.JSON))
    return sa.select(sa.func.json_agg(sa.func.json_build_array(*rows.c), type_=sa.JSON))
