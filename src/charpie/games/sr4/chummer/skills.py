"""A skill's dice in a Chummer file."""

from xml.etree.ElementTree import Element

from charpie.games.sr4.chummer.file import (
    attribute,
    improvement,
    improvements,
    is_true,
    magic,
    named,
    number_of,
    text_of,
)

# Each kind of improvement, with the tag of a skill that it goes by.
_BONUSES = {
    "Skill": "name",
    "SkillGroup": "skillgroup",
    "SkillCategory": "skillcategory",
    "SkillAttribute": "attribute",
}


def active_skills(root: Element, name: str) -> list[Element]:
    """A knowledge skill may bear the name of an active one."""
    return [each for each in named(root, "skills/skill", name) if not is_true(each, "knowledge")]


def _linked(root: Element, name: str) -> int:
    if name == "MAG":
        return magic(root)
    return attribute(root, name) if named(root, "attributes/attribute", name) else 0


def bonus_dice(root: Element, skill: Element) -> int:
    name = text_of(skill, "name")
    return sum(
        number_of(item, "val", kind)
        for kind, tag in _BONUSES.items()
        for item in improvements(root, kind)
        if text_of(item, "improvedname") == (text_of(skill, tag) or None)
        and name not in text_of(item, "exclude")
    )


def skill_pool(root: Element, skill: Element | None, linked: str) -> int:
    """The pool that Chummer shows for someone unhurt, before any specialisation.

    Only the stored total knows of skillsofts. It has lost the dice of wounds, and stops at 0.
    """
    if skill is None:
        return _linked(root, linked) - 1
    name = text_of(skill, "name")
    rating, stored = number_of(skill, "rating", name), number_of(skill, "totalvalue", name)
    unhurt = stored - improvement(root, "ConditionMonitor") if stored else 0
    trained = rating + bonus_dice(root, skill) if rating else -1
    return max(unhurt, _linked(root, linked) + trained)


def skill_dice(root: Element, name: str, linked: str) -> int:
    """What the skill adds to its attribute."""
    pools = [skill_pool(root, skill, linked) for skill in active_skills(root, name)]
    return max(0, max(pools, default=0) - _linked(root, linked))
