"""A prompt's choices as nested menus, for the front ends that show them a few at a time."""

from typing import NamedTuple

from expedition.host.asking import Label, Prompt

MORE = "More"  # a submenu of odds and ends


class Item(NamedTuple):
    label: Label
    pick: int | None = None  # a choice of the prompt, or else
    items: tuple["Item", ...] = ()  # a submenu
    free: bool = False

    def holds(self, pick: int) -> bool:
        return self.pick == pick or any(item.holds(pick) for item in self.items)


def menu(prompt: Prompt, labels: dict[int, Label] | None = None) -> tuple[Item, ...]:
    """`labels` narrows the menu to those choices, and words them."""
    if labels is None:
        labels = {pick: choice.label for pick, choice in enumerate(prompt.choices)}
    items = [
        # What Enter does is never hidden in a submenu.
        Item(
            label._replace(group=(), key="") if pick == prompt.default and label.group else label,
            pick,
            free=prompt.choices[pick].free,
        )
        for pick, label in labels.items()
    ]
    return _nest(items, 0)


def _nest(items: list[Item], depth: int) -> tuple[Item, ...]:
    groups: dict[str, list[Item]] = {}
    nested = []
    for item in items:
        if len(item.label.group) > depth:
            groups.setdefault(item.label.group[depth], []).append(item)
        else:
            nested.append(item._replace(label=item.label._replace(key="")) if depth else item)
    for name, members in groups.items():
        key = "" if depth else members[0].label.key
        # A price that all of them share is seen without opening it.
        details = {item.label.detail for item in members if name != MORE}
        label = Label(f"{name}...", details.pop() if len(details) == 1 else "", key=key, short=name)
        nested.append(Item(label, None, _nest(members, depth + 1), members[0].free))
    return tuple(sorted(nested, key=lambda item: (item.free, item.label.idle)))
