from bot.text.patterns import PatternSet, compile_pattern

#: It compiles to more than the usual budget of memory holds.
LARGE = r"id \pL{150} failed"


def test_a_large_pattern_still_matches():
    text = f"id {'é' * 150} failed"
    assert compile_pattern(LARGE).search(text)
    assert PatternSet(["other", r"id \pL{40}"]).matching(text) == [1]
