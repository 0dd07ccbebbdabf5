"""Numbers as the course prints them: a decimal point, a true minus, and words that agree."""

import math
from decimal import ROUND_HALF_UP, Decimal
from numbers import Integral
from typing import SupportsFloat

MINUS = "−"
THIN_SPACE = "\u202f"  # narrow and unbreakable
NO_BREAK_SPACE = "\u00a0"
DEFAULT_DIGITS = 4


def num(value: SupportsFloat, digits: int | None = None) -> str:
    """Round as by hand (a half goes away from zero). Without `digits`, drop trailing zeros.

    >>> num(-4.365), num(-4.365, 2), num(0.5, 2), num(-0.0001, 3), num(2.0)
    ('−4.365', '−4.37', '0.50', '0.000', '2')
    >>> num(11935) == f"11{THIN_SPACE}935"
    True
    >>> num(2**64).split()
    ['18', '446', '744', '073', '709', '551', '616']
    """
    if not math.isfinite(value):
        raise ValueError(f"cannot print {value} as a number")
    # Twelve figures drop the binary noise that would decide which way a half rounds.
    exact = Decimal(str(int(value)) if isinstance(value, Integral) else f"{float(value):.12g}")
    places = DEFAULT_DIGITS if digits is None else digits
    rounded = exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    size = abs(rounded).normalize() if digits is None else abs(rounded)
    return (MINUS if rounded < 0 else "") + f"{size:,f}".replace(",", THIN_SPACE)


def signed(value: SupportsFloat, digits: int | None = None) -> str:
    """
    >>> signed(2.395, 3), signed(-0.5), signed(0)
    ('+2.395', '−0.5', '0')
    """
    text = num(value, digits)
    return f"+{text}" if float(value) > 0 and text.strip("0.") else text


def operand(value: SupportsFloat, digits: int | None = None) -> str:
    """A number fit to follow + or ·.

    >>> operand(-1, 2), operand(0.5, 2)
    ('(−1.00)', '0.50')
    """
    text = num(value, digits)
    return f"({text})" if text.startswith(MINUS) else text


def percent(share: SupportsFloat, digits: int = 1) -> str:
    """
    >>> percent(0.9164)
    '91.6%'
    """
    return num(100 * float(share), digits) + "%"


def scientific(value: SupportsFloat, digits: int = 1) -> str:
    """
    >>> scientific(-2.14e-9)
    '−2.1·10⁻⁹'
    """
    mantissa, exponent = f"{float(value):.{digits}e}".split("e")
    power = str(int(exponent)).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{num(float(mantissa), digits)}·10{power}"


def form(count: int, one: str, few: str, many: str) -> str:
    """The form of a word that follows a whole number; both languages choose it alike.

    >>> [form(n, "помилка", "помилки", "помилок") for n in (1, 2, 5, 11, 21, 104, 112)]
    ['помилка', 'помилки', 'помилок', 'помилок', 'помилка', 'помилки', 'помилок']
    """
    if count != int(count):
        raise ValueError(f"a word agrees with a whole number, not with {count}")
    tens, units = divmod(abs(int(count)) % 100, 10)
    if tens == 1 or units == 0 or units > 4:
        return many
    return one if units == 1 else few


def plural(count: int, one: str, few: str, many: str) -> str:
    """
    >>> plural(4, "епоха", "епохи", "епох").split()
    ['4', 'епохи']
    """
    return f"{num(count)}{NO_BREAK_SPACE}{form(count, one, few, many)}"
