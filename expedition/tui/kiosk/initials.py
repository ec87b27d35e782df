"""What a visitor may sign the roll with, since it is shown to everyone all day."""

import unicodedata

from expedition.storage.roll import INITIALS, are_initials

_RUDE = frozenset(
    {
        *("ASS", "COC", "COK", "COX", "CUM", "CNT", "DIC", "DIK", "DIX", "FAP", "JIZ", "KOK"),
        *("FCK", "FU", "FUC", "FUK", "FUQ", "FUX", "PIS", "POO", "SEX", "SHT", "TIT", "WTF"),
        *("FAG", "FGT", "JAP", "KKK", "KYS", "NGR", "NIG", "WOG", "WOP"),
    }
)
_LOOKALIKES = str.maketrans("013457V", "OIEASTU")


def checked_initials(typed: str) -> str:
    """As they go on the roll, or else a ValueError that says what would be right."""
    bare = "".join(typed.replace(".", " ").split())
    initials = unicodedata.normalize("NFKC", bare.upper())
    if not are_initials(initials):
        raise ValueError(f"The roll has room for 1 to {INITIALS} letters or digits.")
    unaccented = "".join(unicodedata.normalize("NFD", letter)[0] for letter in initials)
    if unaccented.translate(_LOOKALIKES) in _RUDE:
        raise ValueError("The Secretary declines to write that down. Try other letters.")
    return initials
