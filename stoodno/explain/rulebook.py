"""A variant's rulebook: its chapters, or what differs from its parent's."""

from collections.abc import Iterator

from stoodno.cards import Card
from stoodno.explain.chapters import Book, Entry, write_book
from stoodno.explain.layout import Row, Section, cards_label, lay_out, table_title
from stoodno.rules.reading.titles import in_language
from stoodno.rules.variant import Variant
from stoodno.text import Language, language
from stoodno.text.language import one_line


def rulebook(
    variant: Variant, lang: str = "en", *, markdown: bool = False, changes: bool = False
) -> str:
    """All the rules in words or, with `changes`, those that differ from the variant's parent."""
    words = language(lang)
    parent = variant._baseline if changes else None
    book = write_book(variant, words, variant.players)
    before = None if parent is None else write_book(parent, words, parent.players)
    sections = [
        Section(words.say(f"title.{chapter}"), lines, chapter == "count" and before is None)
        for chapter, lines in _chapters(book, before)
    ]
    sections += _table_sizes(variant, book, parent, before)
    preface = ""
    if parent is not None:
        preface = words.say("book.changes" if sections else "book.no_changes", parent=parent.name)
    if changes and (ticked := house_rules_in_use(variant, words)):
        sections.insert(0, Section(words.say("title.house_rules"), list(map(Row, ticked))))
    title = in_language(variant._origin.title, lang) or one_line(variant.name)
    return lay_out(title, preface, sections, markdown)


def house_rules_in_use(variant: Variant, lang: Language) -> list[str]:
    return [
        lang.say(
            "book.house_rule.overridden" if keys else "book.house_rule",
            title=in_language(rule.title, lang.code),
            name=rule.name,
            keys=keys,
        )
        for rule, keys in variant._overridden.items()
    ]


def _chapters(book: Book, before: Book | None) -> Iterator[tuple[str, list[Row]]]:
    for chapter, entries in book.chapters.items():
        if before is not None:
            entries = _differences(book, chapter, before)
        if entries:
            yield chapter, _grouped(entries, book.lang)


def _differences(book: Book, chapter: str, before: Book) -> list[Entry]:
    now, then = book.chapters[chapter], before.chapters[chapter]
    old, topics = set(then), {entry.topic for entry in now}
    found = [entry for entry in now if entry not in old]
    for topic, text in then:
        if topic in topics:
            continue
        if not isinstance(topic, Card):
            found.append(Entry(topic, book.lang.say("book.gone", rule=text)))
        elif topic in book.deck:
            found.append(Entry(topic, book.lang.say(f"book.plain.{chapter}")))
    return found


def _grouped(entries: list[Entry], lang: Language) -> list[Row]:
    """Cards that read alike share a line."""
    cards: dict[str, list[Card]] = {}
    for topic, text in entries:
        if isinstance(topic, Card):
            cards.setdefault(text, []).append(topic)
    lines = []
    for topic, text in entries:
        if not isinstance(topic, Card):
            lines.append(Row(text))
        elif topic == cards[text][0]:
            lines.append(Row(text, cards_label(cards[text], lang)))
    return lines


def _at_table(variant: Variant, book: Book, players: int) -> tuple[Book, list[Entry]]:
    if players not in variant.with_players:
        return book, []
    table = write_book(variant.with_players[players], book.lang, variant.players)
    return table, _all_differences(table, book)


def _all_differences(book: Book, before: Book) -> list[Entry]:
    return [entry for chapter in book.chapters for entry in _differences(book, chapter, before)]


def _table_sizes(
    variant: Variant, book: Book, parent: Variant | None, before: Book | None
) -> list[Section]:
    lang = book.lang
    changed = {entry.topic for entry in _all_differences(book, before)} if before else set()
    sizes: dict[tuple[Row, ...], list[int]] = {}
    for players in range(variant.players.min, variant.players.max + 1):
        table, entries = _at_table(variant, book, players)
        lines = [line for _, part in _chapters(table, book) for line in part] if entries else []
        if parent is not None and before is not None:
            inherited = _at_table(parent, before, players)[1]
            # An inherited exception is repeated where the changes above would seem to lift it.
            if entries == inherited and changed.isdisjoint(entry.topic for entry in entries):
                continue
            lines = lines or [Row(lang.say("book.as_usual"))]
            if entries:
                kept = {entry.topic for entry in entries}
                lines += [
                    Row(lang.say("book.gone", rule=line.text), line.label)
                    for line in _grouped([e for e in inherited if e.topic not in kept], lang)
                ]
        if lines:
            sizes.setdefault(tuple(lines), []).append(players)
    return [Section(table_title(counts, lang), list(lines)) for lines, counts in sizes.items()]
